#include "widgets/console/pattern_dialog.h"

#include "models/base/background.h"
#include "models/console/terminal_text.h"
#include "models/formats/printed/printed_metrics.h"
#include "models/formats/printed/tokens.h"
#include "models/runs/hparams.h"
#include "models/sources/schemes.h"
#include "models/text/secrets.h"
#include "widgets/common/dialogs.h"
#include "widgets/common/labels.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFontDatabase>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScreen>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

constexpr qsizetype kMostTriedLines = 2000;

QPlainTextEdit* createEditor(const char* name, const QString& text, const QString& placeholder) {
    auto* editor = new QPlainTextEdit(text);
    editor->setObjectName(name);
    editor->setPlaceholderText(placeholder);
    editor->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    editor->setLineWrapMode(QPlainTextEdit::NoWrap);
    editor->setTabChangesFocus(true);
    editor->moveCursor(QTextCursor::End);
    return editor;
}

Result<QString> lastLinesOf(const QString& path, const QStringList& knownSecrets = {}) {
    constexpr qint64 kBytes = 20'000;
    const std::shared_ptr<const Source> source = sourceFor(Location::parse(path));
    return source->readOne({path, std::max<qint64>(source->examineOne(path).size - kBytes, 0), kBytes})
        .map([&knownSecrets](const QByteArray& bytes) {
            TerminalText terminal;
            const QStringList finished = terminal.feed(bytes);
            QString text = (finished + terminal.openLines()).join(u'\n');
            for (const auto& [begin, end] : secrets::findIn(text, knownSecrets)) {
                text.replace(begin, end - begin, QString(end - begin, u'*'));
            }
            return text;
        });
}

QLabel* labelFor(QWidget* buddy, const QString& text) {
    QLabel* label = plainLabel(text);
    label->setBuddy(buddy);
    return label;
}

QMap<QString, PrintedMetricsTable::Figures> printedMetricsOf(const std::vector<ListedRun>& runs,
                                                             const PrintedCorrections& corrections) {
    QMap<QString, PrintedMetricsTable::Figures> metrics;
    for (const ListedRun& listed : runs) {
        for (const auto& [key, series] : listed.run.data->scalars) {
            if (key.origin == Origin::Printed) {
                PrintedMetricsTable::Figures& figures = metrics[corrections.renamed.key(key.tag, key.tag)];
                const Point last = (*series)[series->size() - 1];
                figures = {figures.points + static_cast<qint64>(series->size()), last.step, last.value};
            }
        }
    }
    return metrics;
}

QStringList triedLinesOf(const QPlainTextEdit& sample) {
    return sample.toPlainText().split(u'\n').mid(0, kMostTriedLines);
}

} // namespace

PatternDialog::PatternDialog(const ReadingHints& hints, const std::vector<ListedRun>& runs,
                             const QString& sample, QWidget* parent)
    : QDialog(parent), m_initial(hints), m_ofRuns(printedMetricsOf(runs, hints.corrections)),
      m_found(new PrintedMetricsTable(hints.corrections)), m_step(new QComboBox),
      m_patterns(createEditor("patterns", hints.patterns.join(u'\n'), u"step {step} * loss: {train/loss}"_s)),
      m_sample(createEditor("patternSample", sample, tr("Paste a few lines that your script prints"))),
      m_status(wrappingLabel()) {
    setWindowTitle(tr("Metrics from printed lines"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_found->setObjectName("patternResults");
    m_step->setObjectName("printedStep");
    m_step->setEditable(true);
    m_step->setInsertPolicy(QComboBox::NoInsert);
    m_step->setMinimumContentsLength(24);
    m_step->lineEdit()->setPlaceholderText(tr("Chosen automatically"));
    m_step->lineEdit()->setClearButtonEnabled(true);
    m_step->setEditText(hints.corrections.step);
    m_patterns->setFixedHeight(4 * fontMetrics().height());
    m_status->setObjectName("patternStatus");
    m_status->setMinimumHeight(2 * fontMetrics().height());
    m_status->setAlignment(Qt::AlignTop);
    arrange();
    connect(m_step, &QComboBox::editTextChanged, this, [this] { refresh(false); });
    connect(m_patterns, &QPlainTextEdit::textChanged, this, [this] { refresh(false); });
    connect(m_sample, &QPlainTextEdit::textChanged, this, [this] {
        offerSteps();
        refresh(false);
    });
    offerSteps();
    refresh(true);
    const auto launched = std::find_if(runs.rbegin(), runs.rend(), [](const ListedRun& listed) {
        return static_cast<bool>(listed.run.launched);
    });
    if (sample.isEmpty() && launched != runs.rend()) {
        takeSampleFromConsole(launched->run);
    }
}

void PatternDialog::arrange() {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    m_accept = buttons->button(QDialogButtonBox::Ok);
    connect(buttons->addButton(tr("Lines from a &file…"), QDialogButtonBox::ActionRole),
            &QPushButton::clicked, this, [this] {
                chooseFileToOpen(this, tr("Open a log"), {},
                                 [this](const QString& path) { takeSampleFrom(path); });
            });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(labelFor(
        m_found, tr("&Metrics that were understood. Uncheck one to drop it, or double-click to rename it.")));
    layout->addWidget(m_found, 3);
    auto* step = new QHBoxLayout;
    layout->addLayout(step);
    step->addWidget(labelFor(m_step, tr("The number that is the &step")));
    step->addWidget(m_step);
    step->addStretch();
    layout->addSpacing(fontMetrics().height() / 2);
    layout->addWidget(
        labelFor(m_patterns, tr("&Patterns for lines that are not understood, one on each line")));
    layout->addWidget(m_patterns);
    layout->addWidget(m_status);
    layout->addWidget(labelFor(m_sample, tr("&Lines to try them on")));
    layout->addWidget(m_sample, 2);
    layout->addWidget(buttons);
    resize(QSize(fontMetrics().averageCharWidth() * 112, fontMetrics().lineSpacing() * 40)
               .boundedTo(screen()->availableSize() * 0.9));
}

ReadingHints PatternDialog::hints() const {
    ReadingHints hints = m_initial;
    hints.patterns = m_patterns->toPlainText().split(u'\n');
    hints.patterns.removeIf([](const QString& line) { return line.trimmed().isEmpty(); });
    hints.corrections = m_found->corrections();
    hints.corrections.step = m_step->currentText().trimmed();
    return hints;
}

void PatternDialog::takeSampleFrom(const QString& path) {
    runInBackground(
        this, [path] { return lastLinesOf(path); },
        [this](const Result<QString>& lines) {
            lines ? m_sample->setPlainText(*lines) : showStatus(*m_status, lines.error().message, {});
        });
}

void PatternDialog::takeSampleFromConsole(const Run& run) {
    runInBackground(
        this, [path = run.launched->consolePath, known = secretsOf(run)] { return lastLinesOf(path, known); },
        [this](const Result<QString>& lines) {
            if (lines && m_sample->document()->isEmpty()) {
                const QSignalBlocker notTyped(m_sample); // the table keeps the figures of the whole logs
                m_sample->setPlainText(*lines);
                offerSteps();
            }
        });
}

void PatternDialog::offerSteps() {
    QStringList names;
    for (const QString& text : triedLinesOf(*m_sample)) {
        const printed::Line line = printed::parseLine(printed::withoutEscapes(text));
        for (const printed::Value& value : line.others) {
            if (!line.values.empty() || value.meanings.testFlag(printed::Meaning::Epoch)) {
                names << value.name.toLower();
            }
        }
    }
    names << u"step"_s << u"epoch"_s;
    names.removeDuplicates();
    const QSignalBlocker unchanged(m_step);
    const QString typed = m_step->currentText();
    m_step->clear();
    m_step->addItems(names);
    m_step->setCurrentIndex(static_cast<int>(names.indexOf(typed)));
    m_step->setEditText(typed);
}

void PatternDialog::refresh(bool prefersRuns) {
    const ReadingHints now = hints();
    const Result<LinePatterns> parsed = LinePatterns::parse(now.patterns);
    showStatus(*m_status, errorMessage(parsed),
               tr("Copy a piece of a line, and put {step} or a metric's {name} for each number and * for "
                  "whatever varies. A regular expression with named groups works too."));
    m_accept->setEnabled(parsed.has_value());
    PrintedMetrics reader({.patterns = now.patterns, .corrections = {.step = now.corrections.step}});
    QMap<QString, PrintedMetricsTable::Figures> found;
    for (const QString& line : triedLinesOf(*m_sample)) {
        for (const printed::Point& point : reader.read(line)) {
            found.insert(point.name, {found.value(point.name).points + 1, point.step, point.value});
        }
    }
    for (const auto& [name, figures] : m_ofRuns.asKeyValueRange()) {
        if (prefersRuns || !found.contains(name)) {
            found.insert(name, prefersRuns ? figures : PrintedMetricsTable::Figures());
        }
    }
    m_found->showMetrics(found);
}

} // namespace stepwatch
