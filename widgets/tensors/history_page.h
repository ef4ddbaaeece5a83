#pragma once

#include "models/tensors/tensor_history.h"
#include "widgets/tensors/tensor_page.h"

class QLabel;

namespace stepwatch {

class ReadingBar;

/// A page that shows one tensor through all of its steps, and fills in as they are read.
class HistoryPage : public TensorPage {
    Q_OBJECT

public:
    /// The pages share it, so that nothing is read twice.
    explicit HistoryPage(TensorHistory& history, QWidget* parent = nullptr);

    void present(const TensorScene& scene) final;
    void rest() final;
    bool isSettled() const override { return !m_history.isBusy(); }

protected:
    virtual void draw(const TensorScene& scene, const TensorHistory& history) = 0;
    void addContent(QWidget* widget);
    void setCaption(const QString& caption);

private:
    void refresh();

    TensorHistory& m_history;
    std::optional<TensorScene> m_scene;
    QLabel* m_caption;
    QLabel* m_error;
    ReadingBar* m_reading;
};

} // namespace stepwatch
