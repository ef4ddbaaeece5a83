#pragma once

#include "models/config/hook/hook_forecast.h"
#include "widgets/editor/fields/form.h"

class QLabel;
class QListWidget;

namespace stepwatch {

class ChoiceListEditor;
class ScheduleEditor;

/// The settings of one collection's entry, or those of the whole hook config, which collections inherit.
class ScopeForm : public Form {
    Q_OBJECT

public:
    enum class Scope { Hook, Collection };

    explicit ScopeForm(Scope scope, QWidget* parent = nullptr);

    void showContext(const Json& config, const Framework& framework);
    /// Absent while no run is chosen to try the patterns on.
    void showMatches(const std::optional<HookForecast>& forecast);

private:
    void addPatterns(const JsonPath& parameters);
    QString collection() const;

    Scope m_scope;
    QLabel* m_title;
    QLabel* m_description;
    ScheduleEditor* m_schedule;
    ChoiceListEditor* m_reductions;
    QLabel* m_matchCount;
    QListWidget* m_matches;
};

} // namespace stepwatch
