#pragma once

#include <QWidget>

namespace stepwatch {

struct LegendEntry {
    QString name;
    QColor color;
    Qt::PenStyle style = Qt::SolidLine;

    bool operator==(const LegendEntry&) const = default;
};

/// Flows the entries into at most `mostRows` rows of `area`, and counts the rest. Returns the height they
/// take; with no painter it only measures.
int paintLegend(QPainter* painter, const std::vector<LegendEntry>& entries, const QRect& area, int mostRows,
                const QFont& font, const QColor& textColor);

class Legend : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// It hides without any.
    void setEntries(std::vector<LegendEntry> entries);
    const std::vector<LegendEntry>& entries() const { return m_entries; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    int layOut(QPainter* painter) const;

    std::vector<LegendEntry> m_entries;
};

} // namespace stepwatch
