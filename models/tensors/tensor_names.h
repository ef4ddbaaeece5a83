#pragma once

#include <QHash>
#include <QStringList>

#include <optional>

namespace stepwatch {

/// In the order in which a step computes them.
enum class TensorRole { Weight, Bias, Input, Output, Loss, Gradient, Other };

/// What a name tells, by the habits of smdebug, Keras and people who log histograms.
struct TensorName {
    TensorRole role = TensorRole::Other;
    /// For a gradient, the name of its parameter; for a parameter, its own without a collection in front.
    QString parameter;
    /// Of a bias, or of the gradient of one.
    bool isOfBias = false;

    static TensorName parse(const QString& name);

    bool isParameter() const { return role == TensorRole::Weight || role == TensorRole::Bias; }
    bool isActivation() const { return role == TensorRole::Input || role == TensorRole::Output; }
    /// What smdebug's collection of that role is called.
    QString usualCollection() const;
};

struct ReductionName {
    /// `abs_mean`, `l2`…
    QString operation;
    QString tensor;

    QString tag() const;
};

/// From `smdebug/reductions/<operation>/<tensor>`.
std::optional<ReductionName> parseReductionName(const QString& tag);

/// “Mean of magnitudes” for `abs_mean`. One that is not known keeps its name.
QString plainReductionName(const QString& operation);
/// “Cross entropy loss” for `CrossEntropyLoss_output_0`. Nothing for any other name than that of a loss's
/// result.
std::optional<QString> plainLossName(const QString& name);
/// For each tensor, the shortest end of its name that no other has. A gradient gets that of its parameter.
QHash<QString, QString> shortTensorNames(const QStringList& names);

} // namespace stepwatch
