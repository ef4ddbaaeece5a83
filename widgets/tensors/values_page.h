#pragma once

#include "models/base/background_task.h"
#include "widgets/tensors/tensor_page.h"

class QLabel;
class QSpinBox;
class QTableView;

namespace stepwatch {

class ValuesModel;

/// The exact values of one slice. Only those in sight are read.
class ValuesPage : public TensorPage {
    Q_OBJECT

public:
    explicit ValuesPage(QWidget* parent = nullptr);

    void present(const TensorScene& scene) override;
    void rest() override;
    bool isSettled() const override { return !m_task.isBusy(); }
    Uses uses() const override { return Uses::ComparisonAndSlice; }

    /// Scrolls to that entry of the slice, as soon as its size is known.
    void reveal(qint64 row, qint64 column);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Tile {
        TensorLayout layout;
        Slice slice;
        SliceTexts texts;
    };

    CellWindow windowInSight() const;
    void request();
    void requestIfMissing();
    void showTile(const Result<Tile>& tile);
    void showNote(const QString& note);

    ValuesModel* m_model;
    QTableView* m_table;
    QLabel* m_note;
    QWidget* m_goTo;
    QSpinBox* m_row;
    QSpinBox* m_column;
    BackgroundTask<Result<Tile>> m_task;
    std::optional<TensorQuery> m_query;
    Slice m_slice;
    std::optional<std::pair<qint64, qint64>> m_awaited;
};

} // namespace stepwatch
