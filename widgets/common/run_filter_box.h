#pragma once

#include <QWidget>

class QCompleter;
class QLabel;
class QLineEdit;
class QStringListModel;

namespace stepwatch {

class RunSet;

/// Edits the filter of a set of runs. It offers the names and values that the runs have, and explains a
/// mistake below the text. Any number of them stay in step.
class RunFilterBox : public QWidget {
    Q_OBJECT

public:
    /// The line edit gets `name` as its object name.
    RunFilterBox(RunSet& runs, const char* name, const QString& placeholder, QWidget* parent = nullptr);

    QLineEdit* line() const { return m_line; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showFilter();
    void offerWords();
    void insertWord(const QString& word);

    RunSet& m_runs;
    QLineEdit* m_line;
    QLabel* m_mistake;
    QStringListModel* m_words;
    QCompleter* m_completer;
    qsizetype m_wordStart = 0;
};

} // namespace stepwatch
