#pragma once

#include "models/config/field.h"
#include "widgets/editor/value_editor.h"

class QLineEdit;

namespace stepwatch {

/// One line of text, stored as typed so that the checks can explain a mistake. Empty means absent.
class LineEditor : public ValueEditor {
    Q_OBJECT

public:
    /// `name` becomes the line edit's object name.
    LineEditor(const Field& field, const QString& name, QWidget* parent = nullptr);

    /// The value that applies while the line is empty.
    void setPlaceholder(const QString& text);

protected:
    QLineEdit* line() const { return m_line; }
    void display() override;
    virtual Result<Json> parse(const QString& text) const;

private:
    QLineEdit* m_line;
    bool m_isInteger;
    /// A number that the file spelt without quotes stays that way.
    bool m_wasBareNumber = false;
};

/// A list of words, typed as a command line.
class WordsEditor : public LineEditor {
public:
    WordsEditor(const Field& field, const QString& name, QWidget* parent = nullptr);

protected:
    void display() override;
    Result<Json> parse(const QString& text) const override;
};

class FolderEditor : public LineEditor {
    Q_OBJECT

public:
    FolderEditor(const Field& field, const QString& name, QWidget* parent = nullptr);

private:
    void browse();
};

} // namespace stepwatch
