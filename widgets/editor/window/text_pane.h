#pragma once

#include "models/config/config_kind.h"

#include <QPlainTextEdit>

namespace stepwatch {

class Highlighter;

/// The text of a config. It keeps no history of its own, and changes no character that the user does not.
class TextPane : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit TextPane(QWidget* parent = nullptr);

    /// Replaces only what differs, marks it and scrolls to it. Emits nothing.
    void showText(const QString& text, ConfigSyntax::Language language);
    void markError(std::optional<qsizetype> offset);
    void moveTo(qsizetype offset);
    /// Where the keys of the path follow each other, which is nearly always the value's place.
    void moveTo(const JsonPath& path);

signals:
    void edited(const QString& text);

private:
    void takeEdit();
    void showMarks();

    Highlighter* m_highlighter;
    QString m_text;
    /// The same, with stand-ins for the characters that a text document would turn into line breaks.
    QString m_shown;
    bool m_isShowing = false;
    QTextCursor m_change;
    std::optional<qsizetype> m_errorOffset;
};

} // namespace stepwatch
