#include "models/report/report.h"

#include "models/base/tr.h"
#include "models/compare/table_text.h"
#include "models/curves/curve_words.h"
#include "models/overview/run_code.h"
#include "models/report/report_charts.h"
#include "models/rules/diagnosis.h"
#include "models/rules/rule.h"
#include "models/rules/story.h"
#include "models/runs/hparams.h"
#include "models/runs/run_hues.h"
#include "models/runs/tracked_run.h"
#include "models/text/secrets.h"
#include "models/text/shell_words.h"

#include <QCryptographicHash>
#include <QFile>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

/// So that it can go by mail.
constexpr qsizetype kMostReportBytes = 4'700'000;
constexpr qsizetype kLongestCell = 300;
constexpr qsizetype kMostTableColumns = 60;

QString bundledText(const QString& name) {
    QFile file(u":/report/"_s + name);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

QString dotOf(const RunChoice& choice) {
    return uR"(<span class="dot" style="background:%1"></span>)"_s.arg(hueNameOf(choice));
}

class ReportWriter {
public:
    explicit ReportWriter(const ReportRequest& request) : m_request(request) {
        for (const ListedRun& listed : request.runs) {
            m_secrets += secretsOf(listed.run);
        }
        m_secrets.removeDuplicates();
        m_plan.setSettings(request.metrics);
        m_plan.setRuns(request.runs);
        const std::vector<RunChoice> colors = colorsOfGroups(m_plan.groups(), request.runs);
        for (std::size_t group = 0; group < colors.size(); ++group) {
            for (const std::size_t member : m_plan.groups()[group].members) {
                m_dots.insert(request.runs[member].run.id, dotOf(colors[group]));
            }
        }
    }

    QByteArray page() const {
        const QString script = bundledText(u"report.js"_s);
        const QByteArray digest =
            QCryptographicHash::hash(script.toUtf8(), QCryptographicHash::Sha256).toBase64();
        const QByteArray markup = (uR"(<!DOCTYPE html>
<html><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-%1'">
<meta name="viewport" content="width=device-width, initial-scale=1"><link rel="icon" href="data:,">
<title>%2</title><style>%3</style></head><body>
)"_s.arg(QString::fromLatin1(digest), safe(m_request.title), bundledText(u"report.css"_s)) +
                                   heading() + charts() + table() + findings() + runs())
                                      .toUtf8();
        QByteArray data =
            chartsAsJson(m_plan, m_request.chartIds, kMostReportBytes - markup.size() - script.size(),
                         [this](const QString& text) { return masked(text); });
        // Within a script, only `<` can end it.
        return markup + R"(<script type="application/json" id="data">)" + data.replace('<', R"(\u003c)") +
               "</script>\n<script>" + script.toUtf8() + "</script></body></html>\n";
    }

private:
    QString masked(const QString& text) const { return secrets::maskedText(text, m_secrets); }
    /// All text that is not ours passes through here.
    QString safe(const QString& text) const { return masked(text).toHtmlEscaped(); }
    QString element(const QString& tag, const QString& text, const QString& kind = {}) const {
        return text.isEmpty() ? QString()
                              : u"<%1%2>%3</%1>\n"_s.arg(
                                    tag, kind.isEmpty() ? kind : uR"( class="%1")"_s.arg(kind), safe(text));
    }

    QString heading() const {
        QStringList facts{Tr::tr("%n run(s)", nullptr, static_cast<int>(m_request.runs.size())),
                          m_request.filter.isEmpty() ? QString() : Tr::tr("where %1").arg(m_request.filter),
                          QDateTime::currentDateTime().toString(u"yyyy-MM-dd hh:mm t"),
                          u"Stepwatch "_s + QCoreApplication::applicationVersion()};
        facts.removeAll(QString());
        return element(u"h1"_s, m_request.title) + element(u"p"_s, facts.join(u" · "_s), u"muted"_s) +
               element(u"p"_s, m_request.introduction, u"words"_s);
    }

    QString charts() const {
        if (m_request.chartIds.isEmpty()) {
            return {};
        }
        const bool hasMeans = std::ranges::any_of(m_plan.groups(), &RunGroup::isMean);
        const QString method =
            describeMethod(hasMeans ? std::optional(m_request.metrics.grouping.band) : std::nullopt,
                           m_request.metrics.smoothing());
        return element(u"h2"_s,
                       method.isEmpty() ? Tr::tr("Charts") : u"%1 (%2)"_s.arg(Tr::tr("Charts"), method)) +
               element(u"p"_s,
                       Tr::tr("Drag to zoom, and double-click to go back. A click on a name hides it. Long "
                              "curves keep the lowest and the highest value of each stretch."),
                       u"muted"_s) +
               uR"(<div id="legend"></div><div id="charts" data-log="%1" data-all="%2"></div>)"_s.arg(
                   safe(Tr::tr("Log y")), safe(Tr::tr("Outliers"))) +
               u'\n';
    }

    QString table() const {
        const TagList& tags = m_plan.tagList();
        const QList<MetricColumn> metrics =
            m_request.table.metrics.value_or(suggestMetrics(tags, m_request.runs.size()));
        std::vector<RunRow> rows;
        rows.reserve(m_request.runs.size());
        for (const ListedRun& listed : m_request.runs) {
            rows.push_back(RunRow::of(listed, rows.size(), tags, metrics));
        }
        TableContent content = TableContent::of(std::move(rows), m_request.runs, tags, metrics,
                                                m_request.table, m_request.metrics.grouping);
        const QString shared = takeSharedSettings(content);
        content.columns.resize(std::min<std::size_t>(content.columns.size(), kMostTableColumns));

        QString html =
            element(u"h2"_s, Tr::tr("Table")) + uR"(<div class="scroll"><table id="table"><thead><tr>)"_s;
        for (const RunColumn& column : content.columns) {
            const bool hasNumbers =
                content.rows.front().values.value(column.id).typeId() == QMetaType::Double;
            html += uR"(<th%1 tabindex="0">%2</th>)"_s.arg(hasNumbers ? uR"( class="number")"_s : QString(),
                                                           safe(column.title));
        }
        html += u"</tr></thead><tbody>\n"_s;
        for (const RunRow& row : content.rows) {
            html += u"<tr>"_s;
            for (const RunColumn& column : content.columns) {
                html += cell(content, row, column);
            }
            html += u"</tr>\n"_s;
        }
        return html + u"</tbody></table></div>\n"_s + shared;
    }

    /// Takes the hyperparameters that all runs share out of the table, and lists them. The age of a point
    /// would soon be wrong, and notes stand with their runs.
    QString takeSharedSettings(TableContent& content) const {
        using enum RunColumn::Kind;
        QString listed;
        for (const RunColumn& column : content.columns) {
            if (column.kind == Hparam && !column.varies) {
                listed += fact(column.title,
                               masked(cellText(content, content.rows.front(), column)).left(kLongestCell));
            }
        }
        std::erase_if(content.columns, [](const RunColumn& column) {
            return column.kind == LastPoint || column.kind == Note ||
                   (column.kind == Hparam && !column.varies);
        });
        return listed.isEmpty()
                   ? listed
                   : u"<details>%1<dl>%2</dl></details>\n"_s.arg(
                         element(u"summary"_s, Tr::tr("Hyperparameters that all share")), listed);
    }

    QString cell(const TableContent& content, const RunRow& row, const RunColumn& column) const {
        const QVariant value = row.values.value(column.id);
        const QString text = masked(cellText(content, row, column)).left(kLongestCell).toHtmlEscaped();
        if (value.typeId() != QMetaType::Double) {
            return u"<td>%1%2</td>"_s.arg(
                column.kind == RunColumn::Kind::Name ? dotOf(row.listed->choice) : QString(), text);
        }
        return uR"(<td class="number%1" data-value="%2">%3</td>)"_s.arg(
            content.isBest(row, column) ? u" best"_s : QString(), spellHparam(value), text);
    }

    QString findings() const {
        QString serious;
        QString warnings;
        int unexamined = 0;
        for (const ListedRun& listed : m_request.runs) {
            unexamined += m_request.findings.contains(listed.run.id) ? 0 : 1;
            for (const Finding& story : m_request.findings.value(listed.run.id)) {
                (story.severity == Severity::Serious ? serious : warnings) +=
                    uR"(<li class="%1"><strong>%2</strong> %3%4%5</li>)"_s.arg(
                        story.severity == Severity::Serious ? u"serious"_s : u"warning"_s,
                        safe(titleOfRule(story.rule)), m_dots[listed.run.id], safe(listed.name),
                        element(u"p"_s, fullText(story)));
            }
        }
        const QString html = serious + warnings;
        const QString rest = unexamined > 0
                                 ? Tr::tr("%n run(s) had not been examined yet.", nullptr, unexamined)
                             : html.isEmpty() ? Tr::tr("No findings.")
                                              : QString();
        return element(u"h2"_s, Tr::tr("Findings")) + uR"(<ul id="findings">%1</ul>)"_s.arg(html) +
               element(u"p"_s, rest, u"muted"_s);
    }

    QString fact(const QString& name, const QString& value, const QString& kind = {}) const {
        return value.isEmpty() ? value : element(u"dt"_s, name) + element(u"dd"_s, value, kind);
    }

    QString runs() const {
        QString html = element(u"h2"_s, Tr::tr("Runs")) + uR"(<div id="runs">)"_s;
        for (const ListedRun& listed : m_request.runs) {
            const Run& run = listed.run;
            const RunCode code = readCommit(run);
            const QString commit = code.changes.isEmpty()
                                       ? code.commit
                                       : Tr::tr("%1, with uncommitted changes").arg(code.commit);
            const std::optional<RunStatus> status = statusOf(run);
            html += u"<section><h3>%1%2</h3><dl>"_s.arg(m_dots[listed.run.id], safe(listed.name)) +
                    fact(Tr::tr("Note"), listed.choice.note, u"words"_s) +
                    fact(Tr::tr("State"), status ? describe(*status) : QString()) +
                    fact(Tr::tr("Tags"), listed.tags().join(u", "_s)) +
                    fact(Tr::tr("Project"), listed.project()) +
                    fact(Tr::tr("Command"),
                         run.runFile ? joinWords(secrets::maskedCommand(RunFile(*run.runFile).command()))
                                     : QString(),
                         u"code"_s) +
                    fact(Tr::tr("Commit"), commit, u"code"_s) + u"</dl></section>\n"_s;
        }
        return html + u"</div>\n"_s;
    }

    const ReportRequest& m_request;
    QStringList m_secrets;
    ChartPlan m_plan;
    /// By the id of the run, in the colour of its curves.
    QHash<QString, QString> m_dots;
};

} // namespace

QString excessOf(const ReportRequest& request) {
    if (request.runs.empty() || request.runs.size() > ReportRequest::kMostRuns) {
        return Tr::tr("A report needs 1 to %1 runs, and this has %2. Choose some with a filter.")
            .arg(ReportRequest::kMostRuns)
            .arg(request.runs.size());
    }
    return request.chartIds.size() > ReportRequest::kMostCharts
               ? Tr::tr("A report may have %1 charts, and this has %2.")
                     .arg(ReportRequest::kMostCharts)
                     .arg(request.chartIds.size())
               : QString();
}

Result<QByteArray> writeReport(const ReportRequest& request) {
    const QString excess = excessOf(request);
    return excess.isEmpty() ? Result<QByteArray>(ReportWriter(request).page()) : failure(excess);
}

} // namespace stepwatch
