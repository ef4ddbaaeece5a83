#pragma once

#include "models/base/background_task.h"
#include "widgets/common/value_table.h"
#include "widgets/profile/span_view.h"

class QComboBox;
class QLabel;

namespace stepwatch {

class ReadingBar;

/// cProfile's and pyinstrument's results, as a flame graph and a table.
class PythonPage : public QWidget {
    Q_OBJECT

public:
    explicit PythonPage(QWidget* parent = nullptr);

    void setProfiles(const std::shared_ptr<const Source>& source, const std::vector<Document>& documents);
    void setSearch(const QString& text);
    SpanView& flames() const { return *m_flames; }
    bool isSettled() const { return !m_task.isBusy(); }

signals:
    void nameChosen(const QString& name);

protected:
    /// Its bar is out of sight with it, so the reading waits.
    void hideEvent(QHideEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    struct Sum {
        std::shared_ptr<const Timeline> flames;
        std::vector<ValueTable::Row> rows;
        QStringList problems;
    };

    /// What has been added up, for the next turn to go on from. Only the worker touches it.
    struct Tally {
        std::vector<Document> documents;
        PythonProfile profile;
        QStringList problems;
        bool wasStopped = false;

        void extendTo(const Source& source, const std::vector<Document>& wanted, const std::stop_token& stop,
                      std::atomic<qint64>& counter);
        Sum sum() const;
    };

    /// What is shown is of another run or choice, and must not pass for the new one.
    void forget();
    void request();
    void showSum(const Sum& sum);

    QComboBox* m_choice;
    QLabel* m_status;
    ReadingBar* m_reading;
    SpanView* m_flames;
    ValueTable* m_table;
    BackgroundTask<Sum> m_task;
    std::shared_ptr<Tally> m_tally = std::make_shared<Tally>();
    std::shared_ptr<const Source> m_source;
    std::vector<Document> m_documents;
    std::vector<ValueTable::Row> m_rows;
    QString m_search;
    bool m_isOther = true;
    bool m_waitsToBeShown = false;
};

} // namespace stepwatch
