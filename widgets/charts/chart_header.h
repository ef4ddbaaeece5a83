#pragma once

#include "widgets/charts/chart_spec.h"

#include <QWidget>

class QToolButton;

namespace stepwatch {

/// What a user can ask of a chart that only its grid can do.
enum class ChartCommand { Pin, Enlarge, ShowMenu, Copy, MoveEarlier, MoveLater };

/// The line above a chart: its title, a key to its dash patterns, a way back from a zoom, and its buttons.
class ChartHeader : public QWidget {
    Q_OBJECT

public:
    explicit ChartHeader(QWidget* parent = nullptr);

    void setContent(const ChartSpec& spec, bool isEnlarged);
    void setZoomed(bool isZoomed);
    /// The buttons show only on the chart that is in use.
    void setActive(bool isActive);
    /// For a chart that stands alone.
    void removeButtons();

signals:
    void resetClicked();
    void commanded(stepwatch::ChartCommand command);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QToolButton* addButton(const char* name, ChartCommand command);
    void updateButtons();

    QString m_title;
    QStringList m_titlesNearby;
    QStringList m_variants;
    std::optional<bool> m_isPinned;
    bool m_isEnlarged = false;
    bool m_isActive = false;
    bool m_hasButtons = true;
    QToolButton* m_reset;
    QToolButton* m_pin = nullptr;
    QToolButton* m_enlarge = nullptr;
    QToolButton* m_menu = nullptr;
};

} // namespace stepwatch
