#include "tests/support/window_driver.h"

#include "models/base/background.h"
#include "models/launch/run_control.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QContextMenuEvent>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>

namespace stepwatch::test {

WindowDriver::WindowDriver() {
    qputenv("STEPWATCH_HOME", path("home").toUtf8());
}

WindowDriver::~WindowDriver() {
    m_window.reset();
    // Its last save would else outlast the home, and warn of that while Qt Test closes its log.
    waitingPool().waitForDone(10'000);
    for (const QFileInfo& run : QDir(path("home/runs")).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        std::ignore = stopRun(Location::parse(run.filePath()));
    }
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
    m_window->catalog().setPaused(true);
    const auto resume = qScopeGuard([this] { m_window->catalog().setPaused(false); });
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

void WindowDriver::answer(QMessageBox::ButtonRole role) const {
    const auto* box = find<QMessageBox>();
    for (QAbstractButton* button : box->buttons()) {
        if (box->buttonRole(button) == role) {
            button->click();
        }
    }
}

void WindowDriver::chooseFile(const QString& path) const {
    auto* name = find<QFileDialog>()->findChild<QLineEdit*>("fileNameEdit");
    name->setText(path);
    static_cast<QDialog*>(find<QFileDialog>())->accept();
}

void drag(QWidget& widget, const QPointF& from, const QPointF& to, Qt::KeyboardModifiers modifiers) {
    QTest::mousePress(&widget, Qt::LeftButton, modifiers, from.toPoint());
    QTest::mouseMove(&widget, to.toPoint());
    QTest::mouseRelease(&widget, Qt::LeftButton, modifiers, to.toPoint());
}

} // namespace stepwatch::test
