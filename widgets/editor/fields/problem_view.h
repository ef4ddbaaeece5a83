#pragma once

#include "models/config/problem.h"

#include <QWidget>

class QVBoxLayout;

namespace stepwatch {

/// Problems, errors first, each with the button for its fix. With none it shows a quiet note, or hides.
class ProblemView : public QWidget {
    Q_OBJECT

public:
    enum class Style {
        BesideField, ///< the first few, wrapped
        Summary,     ///< many, a line each, which can be clicked
    };

    explicit ProblemView(Style style = Style::BesideField, QWidget* parent = nullptr);

    void setNote(const QString& note);
    /// Always shown, above the rest.
    void setCaution(const QString& caution);
    void setProblems(Problems problems);
    const Problems& problems() const { return m_problems; }
    int summaryRowHeight() const;

signals:
    void fixChosen(const stepwatch::Fix& fix);
    void problemChosen(const stepwatch::Problem& problem);

private:
    void rebuild();
    void orderFixes();
    void addRow(const QString& text, const QColor& color, const Problem* problem = nullptr);

    Style m_style;
    QVBoxLayout* m_rows;
    QString m_note;
    QString m_caution;
    Problems m_problems;
};

/// `✕` or `⚠` for the worst of them, so that colour is not the only sign. Empty for none.
QString markOf(const Problems& problems);

} // namespace stepwatch
