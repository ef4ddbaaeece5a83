#include "models/workspace/workspace_file.h"

#include "models/base/location.h"
#include "models/base/paths.h"
#include "models/base/tr.h"
#include "models/text/config_file.h"
#include "models/text/json_text.h"

#include <QDateTime>
#include <QDir>
#include <QLocale>
#include <QLockFile>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

constexpr int kWorkspaceVersion = 1;

// The stored format: each struct's keys, and each enum's words in the order of its values.

void describe(auto& key, RunChoice& choice) {
    key("checked", choice.isChecked);
    key("color_index", choice.colorIndex);
    key("color", choice.color);
    key("alias", choice.alias);
    key("note", choice.note);
}

void describe(auto& key, CustomChart& chart) {
    key("title", chart.title);
    key("lines", chart.lines);
}

void describe(auto& key, Grouping& grouping) {
    key("by", grouping.by);
    key("pattern", grouping.pattern);
    key("hparams", grouping.hparams);
    key("band", grouping.band);
}

void describe(auto& key, MetricsSettings& settings) {
    key("filter", settings.filter);
    key("x_axis", settings.xAxis);
    key("x_metric", settings.xMetric);
    key("log_x", settings.logX);
    key("log_y", settings.logY);
    key("ignore_outliers", settings.ignoreOutliers);
    key("hide_superseded", settings.hideSuperseded);
    key("link_zoom", settings.linkZoom);
    key("smooths_by_window", settings.smoothsByWindow);
    key("smoothing_weight", settings.smoothingWeight);
    key("smoothing_window", settings.smoothingWindow);
    key("split_modes", settings.splitModes);
    key("split_workers", settings.splitWorkers);
    key("split_folders", settings.splitFolders);
    key("grouping", settings.grouping);
    key("custom_charts", settings.customCharts);
    key("pinned", settings.pinned);
    key("order", settings.order);
    key("other_scale", settings.otherScale);
    key("folded_sections", settings.foldedSections);
    key("enlarged", settings.enlarged);
}

void describe(auto& key, MetricColumn& column) {
    key("name", column.name);
    key("statistic", column.statistic);
}

void describe(auto& key, TableSettings& settings) {
    key("metrics", settings.metrics);
    key("only_differing", settings.onlyDiffering);
    key("sort_column", settings.sortColumn);
    key("sorts_descending", settings.sortsDescending);
    key("scatter_x", settings.scatterX);
    key("scatter_y", settings.scatterY);
}

void describe(auto& key, MediaSettings& settings) {
    key("tag", settings.tag);
    key("card_width", settings.cardWidth);
}

void describe(auto& key, Workspace& workspace) {
    key("roots", workspace.roots);
    key("patterns", workspace.patterns);
    key("gpu_columns", workspace.gpuColumns);
    key("run_filter", workspace.runFilter);
    key("collapsed_folders", workspace.collapsedFolders);
    key("view", workspace.view);
    key("window_width", workspace.windowWidth);
    key("window_height", workspace.windowHeight);
    key("run_list_width", workspace.runListWidth);
    key("metrics", workspace.metrics);
    key("table", workspace.table);
    key("media", workspace.media);
    key("benchmark_baseline", workspace.benchmarkBaseline);
    key("fold_findings", workspace.foldsFindings);
    key("runs", workspace.runs);
}

QStringList wordsOf(XAxis /*kind*/) {
    return {u"step"_s, u"relative_time"_s, u"wall_time"_s, u"metric"_s};
}

QStringList wordsOf(Band /*kind*/) {
    return {u"range"_s, u"deviation"_s};
}

QStringList wordsOf(Grouping::By /*kind*/) {
    return {u"nothing"_s, u"pattern"_s, u"hparams"_s};
}

QStringList wordsOf(Statistic /*kind*/) {
    return {u"last"_s, u"min"_s, u"max"_s};
}

template <class T>
concept Optional = requires(T value) { value.has_value(); };
template <class T>
concept Map = requires { typename T::mapped_type; };
template <class T>
concept List = std::same_as<T, QList<typename T::value_type>>;

template <class T>
Json toJson(const T& value) {
    if constexpr (std::same_as<T, QString>) {
        return value;
    } else if constexpr (std::same_as<T, bool>) {
        return Json::boolean(value);
    } else if constexpr (std::is_arithmetic_v<T>) {
        return Json::number(QString::number(value, 'f', QLocale::FloatingPointShortest));
    } else if constexpr (std::is_enum_v<T>) {
        return wordsOf(value).at(static_cast<int>(value));
    } else if constexpr (Optional<T>) {
        return value ? toJson(*value) : Json();
    } else if constexpr (List<T>) {
        Json list(Json::Type::Array);
        for (const auto& item : value) {
            list.append(toJson(item));
        }
        return list;
    } else if constexpr (Map<T>) {
        Json map = Json::object();
        for (const auto& [name, item] : value.asKeyValueRange()) {
            map.addNew(name, toJson(item));
        }
        return map;
    } else {
        Json object = Json::object();
        const auto write = [&object](const char* name, const auto& member) {
            const Json json = toJson(member);
            object.set(QString::fromLatin1(name), json == Json(QString()) ? Json() : json);
        };
        T copy = value; // one description serves reading too, so it takes no constant
        describe(write, copy);
        return object;
    }
}

/// Leaves alone what the file does not name, and remembers the first mistake.
class Reader {
public:
    QString error;

    template <class T>
    void read(const Json& json, T& value, const JsonPath& path) {
        if (json.isAbsent() || json.isNull()) {
            return;
        }
        const auto expect = [&](bool isRight, const QString& wanted) {
            if (!isRight && error.isEmpty()) {
                error = Tr::tr("%1 should be %2, but is %3").arg(toPointer(path), wanted, excerpt(json));
            }
            return isRight;
        };
        if constexpr (std::same_as<T, QString>) {
            expect(json.isString(), Tr::tr("text"));
            value = json.text();
        } else if constexpr (std::same_as<T, bool>) {
            expect(json.isBoolean(), Tr::tr("true or false"));
            value = json.text() == u"true";
        } else if constexpr (std::is_arithmetic_v<T>) {
            if (const double number = json.text().toDouble();
                expect(json.isNumber() && number >= 0 && number <= 1e6,
                       Tr::tr("a number from 0 to a million"))) {
                value = static_cast<T>(number);
            }
        } else if constexpr (std::is_enum_v<T>) {
            if (const QStringList words = wordsOf(value);
                expect(words.contains(json.text()), Tr::tr("one of %1").arg(words.join(u", "_s)))) {
                value = static_cast<T>(words.indexOf(json.text()));
            }
        } else if constexpr (Optional<T>) {
            read(json, value.emplace(), path);
        } else if constexpr (List<T>) {
            expect(json.isArray(), Tr::tr("a list"));
            for (const Json& item : json.items()) {
                const JsonPath place = path + JsonPath{QString::number(value.size())};
                read(item, value.emplace_back(), place);
            }
        } else if constexpr (Map<T>) {
            expect(json.isObject(), Tr::tr("an object"));
            for (qsizetype index = 0; index < json.keys().size(); ++index) {
                read(json.items()[index], value[json.keys()[index]], path + JsonPath{json.keys()[index]});
            }
        } else {
            expect(json.isObject(), Tr::tr("an object"));
            const auto readMember = [&](const char* name, auto& member) {
                read(json[QString::fromLatin1(name)], member, path + JsonPath{QString::fromLatin1(name)});
            };
            describe(readMember, value);
        }
    }
};

Workspace withPaths(Workspace workspace, const std::function<QString(const QString&)>& convert) {
    for (QStringList* list : {&workspace.roots, &workspace.collapsedFolders}) {
        std::ranges::transform(*list, list->begin(), convert);
    }
    if (!workspace.benchmarkBaseline.isEmpty()) {
        workspace.benchmarkBaseline = convert(workspace.benchmarkBaseline);
    }
    const RunChoices runs = std::exchange(workspace.runs, {});
    for (const auto& [path, choice] : runs.asKeyValueRange()) {
        workspace.runs.insert(convert(path), choice);
    }
    return workspace;
}

/// Every run that was ever shown has a colour, which is worth keeping only up to a point.
void forgetIdleRuns(Workspace& workspace) {
    constexpr qsizetype kMostRuns = 5000;
    if (workspace.runs.size() <= kMostRuns) {
        return;
    }
    workspace.runs.removeIf([&workspace](RunChoices::iterator run) {
        return (run->alias + run->note + run->color).isEmpty() &&
               std::ranges::none_of(workspace.roots,
                                    [&run](const QString& root) { return paths::isWithin(run.key(), root); });
    });
}

} // namespace

Result<Workspace> loadWorkspace(const QString& path) {
    return loadJson(path).and_then([&path](const Json& json) -> Result<Workspace> {
        const Json& version = json[u"workspace_version"_s];
        if (version.text().toDouble() != kWorkspaceVersion) {
            return failure(version.text().toDouble() > kWorkspaceVersion
                               ? Tr::tr("%1 is a workspace of version %2, which needs a newer Stepwatch.")
                                     .arg(path, version.text())
                               : Tr::tr("%1 is not a workspace: it lacks “workspace_version”: %2.")
                                     .arg(path, QString::number(kWorkspaceVersion)));
        }
        Workspace workspace;
        Reader reader;
        reader.read(json, workspace, {});
        if (!reader.error.isEmpty()) {
            return failure(u"%1: %2."_s.arg(path, reader.error));
        }
        return withPaths(workspace, [folder = QDir(paths::parent(path))](const QString& stored) {
            // A folder beside the file may have a colon in its name.
            const Location location = Location::parse(stored);
            const bool isRemote = !location.isLocal() && !folder.exists(stored.section(u'/', 0, 0));
            const QString& own = location.path();
            return isRemote && (own.startsWith(u'/') || own.startsWith(u'~'))
                       ? location.withPath(QDir::cleanPath(own)).toString()
                       : QDir::cleanPath(folder.absoluteFilePath(stored));
        });
    });
}

Result<> saveWorkspace(const Workspace& workspace, const QString& path) {
    const Json settings =
        toJson(withPaths(workspace, [folder = paths::parent(path)](const QString& absolute) {
            return absolute == folder                  ? u"."_s
                   : paths::isWithin(absolute, folder) ? paths::relative(absolute, folder)
                                                       : absolute;
        }));
    Json json = Json::object({{u"workspace_version"_s, Json::integer(kWorkspaceVersion)}});
    for (const QString& key : settings.keys()) {
        json.addNew(key, settings[key]);
    }
    return saveJson(json, path);
}

Result<Workspace> SharedWorkspace::load() {
    const std::scoped_lock guard(m_mutex);
    Result<Workspace> loaded = QFile::exists(m_path) ? loadWorkspace(m_path) : Workspace();
    m_base = loaded.value_or(Workspace());
    if (loaded ||
        loadJson(m_path).value_or(Json())[u"workspace_version"_s].text().toDouble() > kWorkspaceVersion) {
        return loaded;
    }
    const QString aside = m_path + QDateTime::currentDateTime().toString(u".yyyyMMdd-hhmmss");
    return QFile::rename(m_path, aside)
               ? failure(loaded.error().message + u' ' + Tr::tr("It is kept as %1.").arg(aside))
               : loaded;
}

Result<> SharedWorkspace::save(const Workspace& workspace, quint64 serial) {
    constexpr int kPatienceMs = 500;
    const std::scoped_lock guard(m_mutex);
    if (serial < m_serial) {
        return {};
    }
    m_serial = serial;
    QDir().mkpath(paths::parent(m_path));
    QLockFile lock(m_path + u".lock"_s);
    lock.tryLock(kPatienceMs); // without it, saving is still atomic
    const Result<Workspace> theirs = QFile::exists(m_path) ? loadWorkspace(m_path) : m_base;
    if (!theirs) {
        return failure(theirs.error());
    }
    Workspace merged = workspace;
    merged.mergeIn(*theirs, m_base);
    forgetIdleRuns(merged);
    return saveWorkspace(merged, m_path).map([&] { m_base = workspace; });
}

} // namespace stepwatch
