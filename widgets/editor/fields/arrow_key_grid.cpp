#include "widgets/editor/fields/arrow_key_grid.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QLineEdit>

#include <algorithm>

namespace stepwatch {

ArrowKeyGrid::ArrowKeyGrid(QGridLayout& grid) : QObject(&grid) {
    for (int index = 0; index < grid.count(); ++index) {
        QWidget* outer = grid.itemAt(index)->widget();
        QWidget* input = outer->focusProxy() != nullptr ? outer->focusProxy() : outer;
        std::array<int, 4> place{};
        grid.getItemPosition(index, place.data(), &place[1], &place[2], &place[3]);
        if ((input->focusPolicy() & Qt::TabFocus) != 0) {
            m_inputs.push_back({input, {place[1], place[0]}});
            input->installEventFilter(this);
        }
    }
    makeTabStop(m_inputs.front().widget);
}

void ArrowKeyGrid::makeTabStop(const QObject* stop) {
    for (const Input& input : m_inputs) {
        input.widget->setFocusPolicy(input.widget == stop ? Qt::StrongFocus : Qt::ClickFocus);
    }
}

void ArrowKeyGrid::move(const Input& from, QPoint step) {
    for (QPoint cell = from.cell + step;; cell += step) {
        const auto next = std::ranges::find(m_inputs, cell, &Input::cell);
        if (next == m_inputs.end()) {
            return;
        }
        if (next->widget->isEnabled()) {
            next->widget->setFocus(Qt::TabFocusReason);
            return;
        }
    }
}

bool ArrowKeyGrid::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::FocusIn) {
        makeTabStop(watched);
    } else if (event->type() == QEvent::EnabledChange && !static_cast<QWidget*>(watched)->isEnabled()) {
        makeTabStop(m_inputs.front().widget);
    }
    const auto* key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event) : nullptr;
    if (key == nullptr || key->modifiers() != Qt::NoModifier) {
        return false;
    }
    const auto* line = qobject_cast<QLineEdit*>(watched);
    const bool isAtStart = line == nullptr || (line->cursorPosition() == 0 && !line->hasSelectedText());
    const bool isAtEnd =
        line == nullptr || (line->cursorPosition() == line->text().size() && !line->hasSelectedText());
    const QPoint step(int(key->key() == Qt::Key_Right && isAtEnd) -
                          int(key->key() == Qt::Key_Left && isAtStart),
                      int(key->key() == Qt::Key_Down) - int(key->key() == Qt::Key_Up));
    if (!step.isNull()) {
        move(*std::ranges::find(m_inputs, watched, &Input::widget), step);
    }
    return !step.isNull();
}

} // namespace stepwatch
