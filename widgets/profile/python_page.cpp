#include "widgets/profile/python_page.h"

#include "models/base/name_filter.h"
#include "models/base/paths.h"
#include "models/text/numbers.h"
#include "widgets/common/labels.h"
#include "widgets/common/reading_bar.h"
#include "widgets/common/theme.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHideEvent>
#include <QLabel>
#include <QRegularExpression>
#include <QSplitter>

namespace stepwatch {

namespace {

using namespace Qt::StringLiterals;

/// From `<node>/train-9-stepstart-<time>_train-9-forwardpassend-<time>/python_stats`.
QString titleOf(const QString& path) {
    static const QRegularExpression times(uR"(-\d{16}(\.\d+)?)"_s);
    const QString folder = paths::parent(path);
    return paths::name(path).startsWith("python_stats"_L1)
               ? u"%1 (%2)"_s.arg(paths::name(folder).remove(times).replace(u'_', u" – "_s),
                                  paths::name(paths::parent(folder)))
               : paths::name(path);
}

} // namespace

PythonPage::PythonPage(QWidget* parent)
    : QWidget(parent), m_choice(new QComboBox), m_status(wrappingLabel()), m_reading(new ReadingBar),
      m_flames(new SpanView),
      m_table(new ValueTable({{tr("Function")},
                              {tr("Calls"), [](double count) { return formatCount(qRound64(count)); }},
                              {tr("Own"), formatMicroseconds},
                              {tr("Cumulative"), formatMicroseconds}},
                             2)),
      m_task(std::bind_front(&PythonPage::showSum, this), {.rest = kRestWhileFollowing}) {
    m_choice->setAccessibleName(tr("Profile"));
    m_choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_choice->setMinimumContentsLength(40);
    m_reading->setObjectName("pythonReading");
    m_flames->setObjectName("flameGraph");
    m_flames->setAccessibleName(tr("Flame graph"));
    m_table->setObjectName("functions");
    m_table->setAccessibleName(tr("Time by function"));
    auto* top = new QHBoxLayout;
    top->setContentsMargins(theme::kGap, 0, theme::kGap, 0);
    top->addWidget(m_choice);
    top->addWidget(m_status, 1);
    top->addWidget(m_reading);
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(m_flames);
    splitter->addWidget(m_table);
    splitter->setSizes({500, 500});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(top);
    layout->addWidget(splitter, 1);
    connect(m_choice, &QComboBox::activated, this, [this] {
        forget();
        request();
    });
    connect(m_reading, &ReadingBar::readingWanted, this, [this] {
        m_task.cancel();
        request();
    });
    connect(m_table, &ValueTable::nameChosen, this, &PythonPage::nameChosen);
}

void PythonPage::setProfiles(const std::shared_ptr<const Source>& source,
                             const std::vector<Document>& documents) {
    if (documents == m_documents) {
        return;
    }
    if (m_documents.empty() ||
        std::ranges::count(documents, m_documents.front().path, &Document::path) == 0) {
        forget();
    }
    m_source = source;
    m_documents = documents;
    const QVariant chosen = m_choice->currentData();
    m_choice->clear();
    m_choice->addItem(tr("%n profile(s), added up", nullptr, static_cast<int>(documents.size())));
    for (const Document& document : documents) {
        m_choice->addItem(titleOf(document.path), document.path);
    }
    m_choice->setCurrentIndex(std::max(m_choice->findData(chosen), 0));
    request();
}

void PythonPage::setSearch(const QString& text) {
    m_search = text;
    m_flames->setSearch(text);
    std::vector<ValueTable::Row> rows;
    std::ranges::copy_if(
        m_rows, std::back_inserter(rows),
        [filter = NameFilter(text)](const ValueTable::Row& row) { return filter.matches(row.name); });
    m_table->setRows(std::move(rows));
}

void PythonPage::hideEvent(QHideEvent* event) {
    if (!event->spontaneous() && m_task.isBusy()) {
        m_task.cancel();
        m_waitsToBeShown = true;
    }
}

void PythonPage::showEvent(QShowEvent* /*event*/) {
    if (std::exchange(m_waitsToBeShown, false)) {
        request();
    }
}

void PythonPage::forget() {
    m_task.cancel();
    m_reading->finish();
    m_isOther = true;
    m_rows.clear();
    m_table->setRows({});
    m_flames->setTimeline(std::make_shared<const Timeline>(), true);
}

void PythonPage::request() {
    std::vector<Document> chosen;
    std::ranges::copy_if(m_documents, std::back_inserter(chosen), [this](const Document& document) {
        return m_choice->currentIndex() == 0 || m_choice->currentData() == document.path;
    });
    m_reading->follow(std::ssize(chosen), [](qint64 rest) {
        return tr("%n profile(s) to read", nullptr, static_cast<int>(rest));
    });
    if (m_isOther) {
        showStatus(*m_status, {}, m_reading->excuse());
    }
    if (m_reading->isHeld()) {
        return;
    }
    m_task.update([tally = m_tally, source = m_source, chosen,
                   counter = m_reading->counter()](const std::stop_token& stop) {
        tally->extendTo(*source, chosen, stop, *counter);
        return stop.stop_requested() ? Sum() : tally->sum();
    });
}

void PythonPage::Tally::extendTo(const Source& source, const std::vector<Document>& wanted,
                                 const std::stop_token& stop, std::atomic<qint64>& counter) {
    // A problem may have been that of a lost link.
    if (std::ranges::mismatch(documents, wanted).in1 != documents.end() ||
        (!problems.isEmpty() && !wasStopped)) {
        *this = {};
    }
    while (documents.size() < wanted.size() && !stop.stop_requested()) {
        const Document& next = documents.emplace_back(wanted[documents.size()]);
        if (const Result<PythonProfile> read = readPythonProfile(source, next.path)) {
            profile.add(*read);
        } else {
            problems << read.error().message;
        }
        counter = std::ssize(documents);
    }
    wasStopped = stop.stop_requested();
}

PythonPage::Sum PythonPage::Tally::sum() const {
    Sum sum{.flames = std::make_shared<const Timeline>(Timeline::of(profile.root)), .problems = problems};
    for (const auto& [function, cost] : profile.costs) {
        sum.rows.push_back({labelOf(function),
                            function.source,
                            {cost.calls > 0 ? double(cost.calls) : std::nan(""), cost.ownSeconds * 1e6,
                             cost.cumulativeSeconds * 1e6}});
    }
    return sum;
}

void PythonPage::showSum(const Sum& sum) {
    m_reading->finish();
    m_rows = sum.rows;
    m_flames->setTimeline(sum.flames, std::exchange(m_isOther, false));
    showStatus(*m_status, sum.problems.value(0),
               sum.flames->spanCount == 0
                   ? tr("No time was measured. smdebug's usual timer ticks only every 10 ms.")
                   : tr("Callers lie above what they call. Double-click a frame to zoom to it."));
    setSearch(m_search);
}

} // namespace stepwatch
