#pragma once

#include "models/base/background_task.h"
#include "widgets/tensors/tensor_page.h"

#include <QTimer>

namespace stepwatch {

class HeatMap;

/// A heat map of one slice.
class SlicePage : public TensorPage {
    Q_OBJECT

public:
    explicit SlicePage(QWidget* parent = nullptr);

    void present(const TensorScene& scene) override;
    void rest() override;
    bool isSettled() const override { return !m_task.isBusy(); }
    Uses uses() const override { return Uses::ComparisonAndSlice; }

signals:
    void entryChosen(qint64 row, qint64 column);

private:
    struct Picture {
        TensorLayout layout;
        Slice slice;
        CellGrid grid;
    };

    void request();
    void showPicture(const Result<Picture>& picture);

    HeatMap* m_heatMap;
    BackgroundTask<Result<Picture>> m_task;
    QTimer m_patience;
    std::optional<TensorQuery> m_query;
    Slice m_slice;
    CellWindow m_window;
};

} // namespace stepwatch
