#include "widgets/console/pattern_dialog.h"

#include "models/base/background.h"
#include "models/console/terminal_text.h"
#include "models/formats/text/line_patterns.h"
#include "models/sources/local/local_source.h"
#include "models/text/secrets.h"
#include "widgets/common/dialogs.h"
#include "widgets/common/labels.h"
#include "widgets/common/numbers.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFontDatabase>
#include <QHeaderView>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScreen>
#include <QTreeWidget>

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

Result<QString> lastLinesOf(const QString& path) {
    constexpr qint64 kBytes = 20'000;
    const LocalSource source;
    return source.readOne({path, std::max<qint64>(source.examineOne(path).size - kBytes, 0), kBytes})
        .map([](const QByteArray& bytes) {
            TerminalText terminal;
            const QStringList finished = terminal.feed(bytes);
            return secrets::maskedText((finished + terminal.openLines()).join(u'\n'));
        });
}

QLabel* labelFor(QWidget* buddy, const QString& text) {
    QLabel* label = plainLabel(text);
    label->setBuddy(buddy);
    return label;
}

} // namespace

PatternDialog::PatternDialog(const QStringList& patterns, const QString& sample, QWidget* parent)
    : QDialog(parent),
      m_patterns(createEditor("patterns", patterns.join(u'\n'), u"step {step} * loss: {train/loss}"_s)),
      m_sample(createEditor("patternSample", sample, tr("Paste a few lines that your script prints"))),
      m_status(wrappingLabel()), m_found(new QTreeWidget) {
    setWindowTitle(tr("Metrics from printed lines"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_patterns->setFixedHeight(6 * fontMetrics().height());
    m_status->setObjectName("patternStatus");
    m_status->setMinimumHeight(3 * fontMetrics().height());
    m_status->setAlignment(Qt::AlignTop);
    m_found->setObjectName("patternResults");
    m_found->setAccessibleName(tr("Metrics found"));
    m_found->setHeaderLabels({tr("Metric"), tr("Points"), tr("Last step"), tr("Last value")});
    m_found->setRootIsDecorated(false);
    m_found->header()->setSectionResizeMode(QHeaderView::Stretch);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    m_accept = buttons->button(QDialogButtonBox::Ok);
    connect(buttons->addButton(tr("Lines from a &file…"), QDialogButtonBox::ActionRole),
            &QPushButton::clicked, this, [this] {
                chooseFileToOpen(this, tr("Open a log"), {},
                                 [this](const QString& path) { takeSampleFrom(path); });
            });
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(labelFor(m_patterns, tr("&Patterns, one on each line")));
    layout->addWidget(m_patterns);
    layout->addWidget(m_status);
    layout->addWidget(labelFor(m_sample, tr("&Lines to try them on")));
    layout->addWidget(m_sample, 3);
    layout->addWidget(m_found, 2);
    layout->addWidget(buttons);
    resize(QSize(fontMetrics().averageCharWidth() * 112, fontMetrics().lineSpacing() * 36)
               .boundedTo(screen()->availableSize() * 0.9));
    connect(m_patterns, &QPlainTextEdit::textChanged, this, &PatternDialog::refresh);
    connect(m_sample, &QPlainTextEdit::textChanged, this, &PatternDialog::refresh);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    refresh();
}

QStringList PatternDialog::patterns() const {
    QStringList lines = m_patterns->toPlainText().split(u'\n');
    lines.removeIf([](const QString& line) { return line.trimmed().isEmpty(); });
    return lines;
}

void PatternDialog::takeSampleFrom(const QString& path) {
    runInBackground(
        this, [path] { return lastLinesOf(path); },
        [this](const Result<QString>& lines) {
            lines ? m_sample->setPlainText(*lines) : showStatus(*m_status, lines.error().message, {});
        });
}

void PatternDialog::refresh() {
    Result<LinePatterns> parsed = LinePatterns::parse(patterns());
    showStatus(*m_status, errorMessage(parsed),
               tr("Copy a piece of a line, and put {step} or a metric's {name} for each number and * for "
                  "whatever varies. A regular expression with named groups works too. "
                  "Patterns apply to the consoles of launched runs, and to .log, .out and .err files in "
                  "opened folders."));
    m_accept->setEnabled(parsed.has_value());
    QMap<QString, std::pair<qint64, LogRow>> found;
    for (const QString& line : m_sample->toPlainText().split(u'\n').mid(0, parsed ? kMostTriedLines : 0)) {
        for (const LogRow& row : parsed->read(line)) {
            auto& [count, last] = found[row.values.front().first];
            ++count;
            last = row;
        }
    }
    m_found->clear();
    for (const auto& [count, last] : std::as_const(found)) {
        new QTreeWidgetItem(m_found, {last.values.front().first, formatCount(count), formatCount(last.step),
                                      formatValue(last.values.front().second, 7)});
    }
}

} // namespace stepwatch
