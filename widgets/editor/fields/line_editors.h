#pragma once

#include "models/config/field.h"
#include "models/config/table.h"
#include "widgets/editor/fields/value_editor.h"

class QLineEdit;

namespace stepwatch {

/// One line of text, stored as typed so that the checks can explain a mistake. Empty means absent.
class LineEditor : public ValueEditor {
    Q_OBJECT

public:
    /// The line edit gets the field's key as its object name.
    explicit LineEditor(const Field& field, QWidget* parent = nullptr);

    QLineEdit* line() const { return m_line; }

protected:
    void display() override;
    virtual QString format() const;
    virtual Result<Json> parse(const QString& text) const;

private:
    Field m_field;
    QLineEdit* m_line;
    /// A number keeps its quotes, or its lack of them, when it is edited.
    bool m_quotesNumbers;
};

/// A list of words, typed as a command line.
class WordsEditor : public LineEditor {
public:
    explicit WordsEditor(const Field& field, QWidget* parent = nullptr);

protected:
    QString format() const override;
    Result<Json> parse(const QString& text) const override;
};

/// For a value that is typed in a way of its own.
class SpeltEditor : public LineEditor {
public:
    SpeltEditor(const Field& field, CellSpelling spelling, QWidget* parent = nullptr);

protected:
    QString format() const override { return m_spelling.format(value()); }
    Result<Json> parse(const QString& text) const override;

private:
    CellSpelling m_spelling;
};

class FolderEditor : public LineEditor {
    Q_OBJECT

public:
    explicit FolderEditor(const Field& field, QWidget* parent = nullptr);

    /// The machine to browse. Empty for this one.
    void setHost(const QString& host) { m_host = host; }

private:
    void browse();

    QString m_host;
};

} // namespace stepwatch
