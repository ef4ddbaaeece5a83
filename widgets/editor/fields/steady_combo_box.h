#pragma once

#include <QComboBox>
#include <QWheelEvent>

namespace stepwatch {

/// Scrolling a form must not change what happens to pass under the pointer.
class SteadyComboBox : public QComboBox {
    Q_OBJECT

public:
    explicit SteadyComboBox(QWidget* parent = nullptr);

    void showPopup() override;

signals:
    void droppingDown();

protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

} // namespace stepwatch
