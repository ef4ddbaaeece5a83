#include "tests/support/editor_driver.h"

#include "tests/support/configs.h"
#include "widgets/editor/fields/problem_view.h"

#include <QAbstractButton>
#include <QAction>
#include <QComboBox>
#include <QListWidget>
#include <QTabWidget>
#include <QTableWidget>
#include <QTest>

namespace stepwatch::test {
namespace {

void require(bool isMet, const QString& what) {
    if (!isMet) {
        qFatal("Missing in the editor: %s", qPrintable(what));
    }
}

bool reads(QString text, const QString& start) {
    return text.remove('&').startsWith(start);
}

} // namespace

EditorDriver::EditorDriver(ConfigWindow* window) : m_window(window) {
    window->resize(1400, 900);
    window->show();
    window->activateWindow();
    require(QTest::qWaitForWindowActive(window), "the focus");
}

EditorDriver::~EditorDriver() {
    delete m_window;
}

QString EditorDriver::text() const {
    return m_window->document().file().text();
}

QObject* EditorDriver::findObject(const QMetaObject& type, const QString& name) const {
    const QObject* outer =
        name.contains('/') ? findObject(QWidget::staticMetaObject, name.section('/', 0, -2)) : m_window;
    QObjectList found = outer->findChildren<QObject*>(name.isEmpty() ? QString() : name.section('/', -1));
    found.removeIf([&type](QObject* object) { return type.cast(object) == nullptr; });
    std::ranges::stable_partition(found, [](QObject* object) {
        return object->isWidgetType() && static_cast<QWidget*>(object)->isVisible();
    });
    require(!found.isEmpty(), name);
    return found.first();
}

void EditorDriver::type(const QString& name, const QString& text) const {
    QLineEdit* line = find(name);
    require(line->isVisible() && line->isEnabled(), "access to " + name);
    line->setFocus();
    line->selectAll();
    text.isEmpty() ? QTest::keyClick(line, Qt::Key_Delete) : QTest::keyClicks(line, text);
}

void EditorDriver::click(const QString& name) const {
    auto* button = find<QAbstractButton>(name);
    require(button->isVisible() && button->isEnabled(), "access to " + name);
    if (button->focusPolicy() != Qt::NoFocus) {
        button->setFocus();
    }
    button->click();
}

void EditorDriver::choose(const QString& name, const QString& item) const {
    auto* box = find<QComboBox>(name);
    require(box->isVisible() && box->findText(item) >= 0, item);
    box->setFocus();
    box->setCurrentText(item);
}

void EditorDriver::typeInTable(const QString& name, int row, int column, const QString& text) const {
    auto* table = find<QTableWidget>(name);
    table->setFocus();
    QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                      table->visualRect(table->model()->index(row, column)).center());
    auto* line = qobject_cast<QLineEdit*>(m_window->focusWidget());
    require(line != nullptr, "an editor for a cell of " + name);
    line->selectAll(); // NOLINT(clang-analyzer-core.CallAndMessage): require() has ended the program
    QTest::keyClicks(line, text);
    table->setFocus();
    QCoreApplication::processEvents();
}

void EditorDriver::trigger(const QString& action) const {
    QList<QAction*> found;
    require(QTest::qWaitFor([&] {
                found = m_window->findChildren<QAction*>();
                found.removeIf([&](const QAction* one) {
                    return one->objectName() != action && !reads(one->text(), action);
                });
                return !found.isEmpty();
            }),
            action);
    found.last()->trigger(); // not its namesake in the menu of deletions
}

void EditorDriver::answer(const QString& label) const {
    QList<QAbstractButton*> found;
    require(QTest::qWaitFor([&] {
                found = m_window->findChildren<QAbstractButton*>();
                found.removeIf([&](const QAbstractButton* one) {
                    return !one->isVisible() || !reads(one->text(), label);
                });
                return !found.isEmpty();
            }),
            label);
    found.last()->click();
}

void EditorDriver::showTab(const QString& title) const {
    auto* tabs = find<QTabWidget>("runPages");
    for (int index = 0; index < tabs->count(); ++index) {
        if (reads(tabs->tabText(index), title)) {
            tabs->setCurrentIndex(index);
        }
    }
    QCoreApplication::processEvents();
}

void EditorDriver::selectCollection(const QString& name) const {
    auto* list = find<QListWidget>("collections");
    const QList<QListWidgetItem*> items = list->findItems(name, Qt::MatchStartsWith | Qt::MatchCaseSensitive);
    require(!items.isEmpty(), name);
    list->setFocus();
    list->setCurrentItem(items.first());
}

void EditorDriver::tickCollection(const QString& name) const {
    selectCollection(name);
    QTest::keyClick(find<QListWidget>("collections"), Qt::Key_Space);
}

QString EditorDriver::problems() const {
    QStringList lines;
    for (const Problem& problem : find<ProblemView>("problems")->problems()) {
        lines << markOf({problem}) + ' ' + problem.message;
    }
    return lines.join('\n');
}

QString EditorDriver::problemsBesideFields() const {
    Problems shown;
    for (const ProblemView* view : m_window->findChildren<ProblemView*>()) {
        shown += view->isVisible() && view->objectName() != "problems" ? view->problems() : Problems();
    }
    return listed(shown);
}

void EditorDriver::saveTo(const QString& path) const {
    const auto isSaved = std::make_shared<bool>(false);
    m_window->saveTo(path, [isSaved] { *isSaved = true; });
    require(QTest::qWaitFor([&isSaved] { return *isSaved; }, 30'000), "a save to " + path);
}

} // namespace stepwatch::test
