#include "models/compare/run_difference.h"

#include "models/base/tr.h"
#include "models/config/run/run_file.h"
#include "models/runs/hparams.h"
#include "models/text/json_text.h"
#include "models/text/secrets.h"
#include "models/text/shell_words.h"

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

struct Section {
    /// Its key in the run file, if it has one. Titles cannot serve, since two translations may be the same.
    QString key;
    QString title;
};

class Comparison {
public:
    void add(const RunSnapshot& run, std::size_t side) {
        const Section logged{{}, Tr::tr("Hyperparameters")};
        const Section command{run_fields::kCommand.key, Tr::tr("Command")};
        const Section environment{run_fields::kEnvironment.key, Tr::tr("Environment")};
        if (m_sections.empty()) {
            m_sections = {logged, command, environment};
        }
        m_side = side;
        const QVariantMap hparams = hparamsOf(run);
        for (const auto& [name, value] : hparams.asKeyValueRange()) {
            if (!name.startsWith(u'$') || run.data->hparams.contains(name)) {
                set(logged, name, spellHparam(value));
            }
        }
        const Json file = run.runFile ? *run.runFile : Json();
        for (const QString& key : file.keys()) {
            if (key == command.key) {
                set(command, key, joinWords(secrets::maskedCommand(file[key].texts())));
            } else if (key == environment.key) {
                addTree(environment, {}, file[key]);
            } else if (const ConfigKind* kind = findKind(key)) {
                addTree({key, kind->titleText()}, {}, file[key]);
            } else if (key != run_fields::kName.key && key != u"version") {
                addTree(command, {key}, file[key]);
            }
        }
    }

    std::vector<Setting> settings() const {
        std::vector<Setting> all;
        all.reserve(m_values.size());
        for (const auto& [place, values] : m_values) {
            const QString& title = m_sections[place.first].title;
            all.push_back({title, place.second.isEmpty() ? title : place.second, values});
        }
        return all;
    }

private:
    void addTree(const Section& section, const JsonPath& path, const Json& value) {
        for (const QString& key : value.keys()) {
            addTree(section, path + JsonPath{key}, value[key]);
        }
        const auto nameOf = [](const Json& item) {
            return item[keyInAnyCase(item, u"CollectionName"_s)].text();
        };
        if (value.isArray() && !value.items().empty() &&
            std::ranges::none_of(value.items(), &QString::isEmpty, nameOf)) {
            for (const Json& item :
                 value.items()) { // by name, so that one more in front does not shift the rest
                addTree(section, path + JsonPath{nameOf(item)}, item);
            }
        } else if (value.keys().isEmpty()) {
            const QString name = path.join(u'.');
            set(section, name,
                secrets::maskedValue(name, value.isString()
                                               ? value.text()
                                               : formatJson(value, JsonLayout::OneLine).trimmed()));
        }
    }

    void set(const Section& section, const QString& name, const QString& value) {
        auto known = std::ranges::find(m_sections, section.key, &Section::key);
        if (known == m_sections.end()) {
            known = m_sections.insert(known, section);
        }
        m_values[{known - m_sections.begin(), name}].at(m_side) = value;
    }

    std::size_t m_side = 0;
    std::vector<Section> m_sections;
    std::map<std::pair<qsizetype, QString>, std::array<std::optional<QString>, 2>> m_values;
};

} // namespace

std::vector<Setting> compareRuns(const RunSnapshot& first, const RunSnapshot& second) {
    Comparison comparison;
    comparison.add(first, 0);
    comparison.add(second, 1);
    return comparison.settings();
}

} // namespace stepwatch
