#include "tests/support/window_driver.h"

#include "models/base/background.h"

#include <QComboBox>
#include <QContextMenuEvent>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>

namespace stepwatch::test {

WindowDriver::WindowDriver() {
    qputenv("STEPWATCH_HOME", path("home").toUtf8());
}

void WindowDriver::start(const QStringList& paths) {
    quit();
    m_window = std::make_unique<MainWindow>();
    m_window->usePreferences(loadPreferences());
    m_window->start(paths, false);
    settle();
}

void WindowDriver::quit() {
    m_window.reset();
    waitingPool().waitForDone();
}

void WindowDriver::settle() const {
    QCoreApplication::processEvents();
    if (!QTest::qWaitFor([this] { return m_window->isVisible() && m_window->isSettled(); }, 60'000)) {
        qFatal("The window never settled");
    }
}

ScalarChart& WindowDriver::chart(const QString& id) const {
    settle();
    if (grid().chart(id) == nullptr) {
        qFatal("The chart %s is not in sight", qPrintable(id));
    }
    return *grid().chart(id);
}

QStringList WindowDriver::charts() const {
    settle();
    QMap<std::pair<int, int>, QString> titles;
    for (const ScalarChart* shown : grid().findChildren<ScalarChart*>()) {
        if (shown->isVisible()) {
            titles.insert({shown->y(), shown->x()}, shown->spec().title);
        }
    }
    return titles.values();
}

void WindowDriver::type(const QString& name, const QString& text) const {
    auto* editor = find<QWidget>(name);
    QTest::keyClick(editor, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(editor, Qt::Key_Backspace);
    for (const QChar letter : text) {
        letter == u'\n' ? QTest::keyClick(editor, Qt::Key_Return) : QTest::keyClicks(editor, letter);
    }
}

void WindowDriver::choose(const QString& comboBox, int row) const {
    auto* box = find<QComboBox>(comboBox);
    box->setCurrentIndex(row);
    emit box->activated(row);
}

void WindowDriver::pick(const QString& name) const {
    type("nameFilter", name + '\n');
}

void WindowDriver::useChartMenu(const QString& id, const QString& action) const {
    QContextMenuEvent event(QContextMenuEvent::Keyboard, {}, {});
    QCoreApplication::sendEvent(&chart(id), &event);
    auto* chosen = find<QAction>(action);
    grid().findChild<QMenu*>()->close();
    chosen->trigger();
}

void WindowDriver::chooseFile(const QString& path) const {
    auto* name = find<QFileDialog>()->findChild<QLineEdit*>("fileNameEdit");
    name->setText(path);
    static_cast<QDialog*>(find<QFileDialog>())->accept();
}

} // namespace stepwatch::test
