#include "widgets/common/run_filter_box.h"

#include "models/runs/filter_words.h"
#include "widgets/common/labels.h"
#include "widgets/common/run_view.h"
#include "widgets/common/theme.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QCompleter>
#include <QKeyEvent>
#include <QLineEdit>
#include <QStringListModel>

using namespace Qt::StringLiterals;

namespace stepwatch {

RunFilterBox::RunFilterBox(RunSet& runs, const char* name, const QString& placeholder, QWidget* parent)
    : QWidget(parent), m_runs(runs), m_line(createFilterBox(placeholder)), m_mistake(wrappingLabel()),
      m_words(new QStringListModel(this)), m_completer(new QCompleter(m_words, this)) {
    m_line->setObjectName(name);
    m_line->setToolTip(plainToolTip(
        tr("Part of a name, a regular expression, or conditions such as\n%1\nDown lists what can come next.")
            .arg(u"lr < 0.05 and state = finished and tag:baseline"_s)));
    m_mistake->setObjectName(m_line->objectName() + u"Mistake"_s);
    m_mistake->setFont(theme::font(theme::Type::Small));
    m_completer->setWidget(m_line);
    m_completer->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    m_line->installEventFilter(this);
    m_completer->popup()->installEventFilter(this);
    setFocusProxy(m_line);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(theme::kSmallGap);
    layout->addWidget(m_line);
    layout->addWidget(m_mistake);

    connect(m_line, &QLineEdit::textChanged, &runs, &RunSet::setFilter);
    connect(m_line, &QLineEdit::textEdited, this, [this](const QString& text) {
        // The list would cover what a search by name finds, and after a space it would cover the mistake.
        const bool isWanted =
            !text.isEmpty() && !text.back().isSpace() &&
            (looksLikeConditions(text) || std::ranges::none_of(m_runs.rows(), &ListedRun::passesFilter));
        isWanted ? offerWords() : m_completer->popup()->hide();
    });
    connect(m_completer, qOverload<const QString&>(&QCompleter::activated), this, &RunFilterBox::insertWord);
    connect(&runs, &RunSet::changed, this, &RunFilterBox::showFilter);
    showFilter();
}

void RunFilterBox::showFilter() {
    if (m_line->text() != m_runs.filter().text()) {
        m_line->setText(m_runs.filter().text());
    }
    const QString mistake = m_runs.filter().mistake().value_or(SyntaxError()).message;
    if (mistake != m_mistake->text() || mistake.isEmpty() != m_mistake->isHidden()) {
        showStatus(*m_mistake, mistake, {});
        m_mistake->setHidden(mistake.isEmpty());
        m_line->setAccessibleDescription(mistake);
    }
}

void RunFilterBox::offerWords() {
    const FilterCompletion completion =
        completeFilter(m_line->text().left(m_line->cursorPosition()), m_runs.rows());
    m_wordStart = completion.begin;
    m_words->setStringList(completion.choices);
    if (completion.choices.isEmpty() || !m_line->hasFocus()) {
        m_completer->popup()->hide();
        return;
    }
    m_completer->complete();
    m_completer->popup()->setCurrentIndex({}); // so that Enter keeps what is typed
}

void RunFilterBox::insertWord(const QString& word) {
    const bool goesOn = word.endsWith(u':') || word.endsWith(u'(');
    const auto start = static_cast<int>(m_wordStart);
    const QString before = m_line->text().left(start);
    const bool closes =
        before.endsWith("min("_L1) || before.endsWith("max("_L1) || before.endsWith("last("_L1);
    m_line->setSelection(start, m_line->cursorPosition() - start);
    m_line->insert(word + (goesOn ? QString() : closes ? u") "_s : u" "_s));
}

bool RunFilterBox::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::KeyPress) {
        return false;
    }
    const QKeyCombination keys = static_cast<QKeyEvent*>(event)->keyCombination();
    QAbstractItemView* popup = m_completer->popup();
    if (watched == popup && keys == Qt::Key_Tab) {
        popup->hide();
        insertWord(m_words->stringList().value(std::max(popup->currentIndex().row(), 0)));
        return true;
    }
    if (watched == m_line && (keys == Qt::Key_Down || keys == (Qt::CTRL | Qt::Key_Space))) {
        offerWords();
        return true;
    }
    return false;
}

} // namespace stepwatch
