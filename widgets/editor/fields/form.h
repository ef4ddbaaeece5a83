#pragma once

#include "models/config/field.h"
#include "widgets/editor/fields/value_editor.h"

class QGridLayout;
class QLabel;
class QToolButton;

namespace stepwatch {

/// Builds a page from field descriptions. Each gets a label, an editor, a button that resets it once it is
/// set, and below them its help or its problems.
class Form : public ObjectEditor {
    Q_OBJECT

public:
    /// `labelWidth` is in characters. Forms that stand above each other share it, and so line up.
    explicit Form(int labelWidth = 22, QWidget* parent = nullptr);

    /// The editor suits the field's type. The field lies in the object at `parentPath`.
    ValueEditor* addField(const Field& field, const JsonPath& parentPath = {});
    void addField(const Field& field, ValueEditor* editor, const JsonPath& parentPath = {});
    QLabel* addHeading(const QString& title);
    /// Over the whole width.
    void addEditor(const Member& member);
    enum class Span { Editors, Whole };
    void addWidget(QWidget* widget, Span span = Span::Editors);
    /// A row that looks like a field's, and stores nothing.
    void addLabelled(const QString& label, QWidget* widget, Qt::Alignment alignment = Qt::AlignLeft);

    /// A field that has the focus stays in sight all the same.
    void setFieldShown(const Field& field, bool isShown);
    /// The same, and so does a field that is set.
    void setFieldRelevant(const Field& field, bool isRelevant);
    /// In place of the field's help, unless it is empty.
    void setNote(const Field& field, const QString& note);

protected:
    void display() override;

private:
    struct Row {
        Field field;
        ValueEditor* editor;
        ProblemView* view;
        QToolButton* reset;
        QWidgetList parts;
        bool isShown = true;
        bool isRelevant = true;
    };

    Row& rowOf(const Field& field);
    static void refresh(const Row& row);

    QGridLayout* m_grid;
    int m_labelWidth;
    std::vector<Row> m_rows;
};

/// Stacks `parts` from the top, with the margins of a page, and scrolls when they do not fit.
QWidget* scrollingColumn(const QWidgetList& parts, QPalette::ColorRole background = QPalette::Window);

} // namespace stepwatch
