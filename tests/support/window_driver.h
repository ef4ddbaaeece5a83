#pragma once

#include "app/window/main_window.h"
#include "widgets/charts/chart_grid.h"
#include "widgets/charts/scalar_chart.h"

#include <QAction>
#include <QMessageBox>
#include <QTemporaryDir>
#include <QTest>

/// Generous, since it is only ever waited out on a failure.
#define EVENTUALLY(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, 30'000)

namespace stepwatch::test {

/// The main window on a home of its own, started as the program starts it. What it cannot find ends the test
/// program.
class WindowDriver {
public:
    WindowDriver();
    /// Stops the runs that were launched on this machine.
    ~WindowDriver();
    Q_DISABLE_COPY_MOVE(WindowDriver)

    QString path(const QString& name) const { return m_home.filePath(name); }
    void start(const QStringList& paths = {});
    /// Waits until the workspace is saved.
    void quit();
    void settle() const;

    MainWindow* operator->() const { return m_window.get(); }
    MainWindow& operator*() const { return *m_window; }
    void showView(const QString& name) const { m_window->showView(name); }
    void trigger(const QString& action) const { find<QAction>(action)->trigger(); }

    template <class Object>
    Object* find(const QString& name = {}) const {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        auto* object = m_window->findChild<Object*>(name);
        if (object == nullptr) {
            qFatal("The window has no %s called “%s”", Object::staticMetaObject.className(),
                   qPrintable(name));
        }
        return object;
    }

    ChartGrid& grid() const { return *find<QWidget>("metricsView")->findChild<ChartGrid*>(); }
    /// Once it is drawn.
    ScalarChart& chart(const QString& id) const;
    /// The titles of those in sight, row by row.
    QStringList charts() const;
    void type(const QString& name, const QString& text) const;
    void choose(const QString& comboBox, int row) const;
    /// In the list that has dropped down.
    void pick(const QString& name) const;
    void useChartMenu(const QString& id, const QString& action) const;
    /// In the message box that is open.
    void answer(QMessageBox::ButtonRole role) const;
    /// In the file dialog that is open.
    void chooseFile(const QString& path) const;

private:
    QTemporaryDir m_home;
    std::unique_ptr<MainWindow> m_window;
};

void drag(QWidget& widget, const QPointF& from, const QPointF& to, Qt::KeyboardModifiers modifiers = {});

} // namespace stepwatch::test
