#include "models/compare/run_difference.h"

#include "models/compare/hparams.h"
#include "models/config/json_text.h"
#include "models/config/run/run_file.h"
#include "models/config/shell_words.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(RunDifference)
};

class Comparison {
public:
    void add(const RunSnapshot& run, std::size_t side) {
        m_side = side;
        const QVariantMap hparams = hparamsOf(run);
        for (const auto& [name, value] : hparams.asKeyValueRange()) {
            if (!name.startsWith(u'$') || run.data->hparams.contains(name)) {
                set(Text::tr("Hyperparameters"), name, spellHparam(value));
            }
        }
        const Json file = run.runFile ? *run.runFile : Json();
        for (const QString& key : file.keys()) {
            if (key == run_fields::kCommand.key) {
                set(Text::tr("Command"), key, joinWords(file[key].texts()));
            } else if (const ConfigKind* kind = findKind(key);
                       kind != nullptr || key == run_fields::kEnvironment.key) {
                addTree(kind != nullptr ? kind->titleText() : Text::tr("Environment"), {}, file[key]);
            } else if (key != run_fields::kName.key && key != u"version") {
                addTree(Text::tr("Command"), {key}, file[key]);
            }
        }
    }

    std::vector<Setting> settings() const {
        std::vector<Setting> all;
        all.reserve(m_values.size());
        for (const auto& [place, values] : m_values) {
            all.push_back({m_sections[place.first], place.second, values});
        }
        return all;
    }

private:
    void addTree(const QString& section, const JsonPath& path, const Json& value) {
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
            set(section, path.isEmpty() ? section : path.join(u'.'),
                value.isString() ? value.text() : formatJson(value, JsonLayout::OneLine).trimmed());
        }
    }

    void set(const QString& section, const QString& name, const QString& value) {
        if (!m_sections.contains(section)) {
            m_sections << section;
        }
        m_values[{m_sections.indexOf(section), name}].at(m_side) = value;
    }

    std::size_t m_side = 0;
    QStringList m_sections{Text::tr("Hyperparameters"), Text::tr("Command"), Text::tr("Environment")};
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
