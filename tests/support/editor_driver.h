#pragma once

#include "widgets/editor/window/config_window.h"

#include <QLineEdit>
#include <QPointer>

namespace stepwatch::test {

/// Works an editor window as a user would. A name that it lacks ends the test program.
class EditorDriver {
public:
    /// Shows the window, and deletes it in the end.
    explicit EditorDriver(ConfigWindow* window);
    ~EditorDriver();
    Q_DISABLE_COPY_MOVE(EditorDriver)

    ConfigWindow* window() const { return m_window; }
    QString text() const;
    const Json& value() const { return m_window->document().value(); }

    /// One that is in sight if there is any. `a/b` is the `b` inside `a`.
    template <class Object = QLineEdit>
    Object* find(const QString& name = {}) const {
        return static_cast<Object*>(findObject(Object::staticMetaObject, name));
    }

    void type(const QString& name, const QString& text) const;
    void click(const QString& name) const;
    void choose(const QString& name, const QString& item) const;
    /// Clicks the cell, and types over what it holds.
    void typeInTable(const QString& name, int row, int column, const QString& text) const;
    /// By the start of its text or by its object name.
    void trigger(const QString& action) const;
    /// A button of a notice or a message box, by the start of its text.
    void answer(const QString& label) const;
    void showTab(const QString& title) const;
    void selectCollection(const QString& name) const;
    void tickCollection(const QString& name) const;

    /// The summary, a line each.
    QString problems() const;
    /// What shows beside fields, a line each.
    QString problemsBesideFields() const;
    /// Returns once it is written.
    void saveTo(const QString& path) const;

private:
    QObject* findObject(const QMetaObject& type, const QString& name) const;

    QPointer<ConfigWindow> m_window;
};

} // namespace stepwatch::test
