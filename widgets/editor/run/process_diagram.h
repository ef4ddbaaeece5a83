#pragma once

#include "models/config/run/strategy.h"

#include <QWidget>

namespace stepwatch {

/// A frame for each machine, a box in it for each process, and in that the devices that the process gets.
class ProcessDiagram : public QWidget {
    Q_OBJECT

public:
    explicit ProcessDiagram(QWidget* parent = nullptr);

    /// The accessible description tells the same in words.
    void setPlan(const Strategy& strategy, const QStringList& machineNames);

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Chip {
        QString name;
        bool isCpu = false;
    };

    struct Box {
        QString name;
        QList<Chip> devices;
        bool isChief = false;
    };

    struct Machine {
        QString name;
        std::vector<Box> boxes;
    };

    static QList<Chip> devicesOf(const Strategy& strategy, int firstGpu, int gpuCount);
    /// Returns the height that it takes. Without a painter it only measures.
    int arrange(int width, QPainter* painter) const;
    QSize sizeOf(const Box& box) const;
    void paintBox(QPainter& painter, const Box& box, const QRect& place) const;

    std::vector<Machine> m_machines;
};

} // namespace stepwatch
