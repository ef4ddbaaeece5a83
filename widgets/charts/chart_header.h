#pragma once

#include <QWidget>

class QToolButton;

namespace stepwatch {

/// The line above a chart: its title, a key to its dash patterns, and a way back from a zoom.
class ChartHeader : public QWidget {
    Q_OBJECT

public:
    explicit ChartHeader(QWidget* parent = nullptr);

    void setContent(const QString& title, const QStringList& variants);
    void setZoomed(bool isZoomed);

signals:
    void resetClicked();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_title;
    QStringList m_variants;
    QToolButton* m_reset;
};

} // namespace stepwatch
