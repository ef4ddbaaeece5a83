#include "models/runs/run_filter.h"

#include "models/base/tr.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

void visitNodes(const FilterNode& node, const std::function<void(const FilterNode&)>& visit) {
    visit(node);
    for (const FilterNode& part : node.parts) {
        visitNodes(part, visit);
    }
}

QStringList searchedTextsOf(const ListedRun& listed, const QString& typed) {
    QStringList texts{listed.name, listed.nameWithoutAlias, listed.choice.note,
                      listed.run.data->tracked.group};
    texts += listed.tags();
    // Most runs in a folder share their project, so a word of its name would let them all pass.
    if (const QString prefix = u"project="_s; typed.startsWith(prefix)) {
        texts << prefix + listed.project() << prefix + listed.run.data->tracked.project;
        texts.removeAll(prefix);
    }
    texts.removeAll(QString());
    return texts;
}

bool isAbout(const FilterNode& node, const Operand& operand) {
    return node.kind == FilterNode::Kind::Condition && node.condition.operand == operand;
}

} // namespace

Parsed<RunFilter> RunFilter::parse(const QString& typed) {
    if (typed.size() > kLongest) {
        return tl::unexpected(
            SyntaxError{Tr::tr("A filter may have %1 characters.").arg(kLongest), kLongest});
    }
    RunFilter filter;
    filter.m_typed = typed;
    if (typed.trimmed().isEmpty()) {
        return filter;
    }
    const Parsed<FilterNode> parsed = parseConditions(typed);
    if (looksLikeConditions(typed)) {
        if (!parsed) {
            return tl::unexpected(parsed.error());
        }
        filter.m_root = *parsed;
    } else {
        // By itself, a name in quotes is that name.
        const bool isQuoted = parsed && parsed->kind == FilterNode::Kind::Text &&
                              tokensOfFilter(typed).front().kind == FilterToken::Kind::Quoted;
        filter.m_isAlsoText = parsed && parsed->kind == FilterNode::Kind::Condition && typed.contains(u'=');
        filter.m_root = filter.m_isAlsoText || isQuoted
                            ? *parsed
                            : FilterNode{FilterNode::Kind::Text, {.values = {typed.trimmed()}}};
        filter.m_texts.insert(typed.trimmed(), NameFilter(typed));
    }
    visitNodes(filter.m_root, [&filter](const FilterNode& node) {
        filter.m_asksAboutArchive = filter.m_asksAboutArchive || node.condition.operand.is(u"archived");
        if (node.kind == FilterNode::Kind::Text) {
            filter.m_texts.insert(node.condition.values.front(), NameFilter(node.condition.values.front()));
        }
    });
    return filter;
}

bool RunFilter::matches(const RunValues& run) const {
    if (run.listed().isArchived() && !m_asksAboutArchive) {
        return false;
    }
    if (m_isAlsoText) {
        // As a text, `lr=0.1` would let 0.15 pass.
        const bool areNumbers = numberIn(m_root.condition.values.front()) &&
                                numberIn(run.of(m_root.condition.operand).toString());
        return holds(m_root, run) ||
               (!areNumbers && holds({FilterNode::Kind::Text, {.values = {m_typed.trimmed()}}}, run));
    }
    return holds(m_root, run);
}

bool RunFilter::isLiterallyIn(const QString& typed, const ListedRun& listed) {
    return !searchedTextsOf(listed, typed).filter(typed.trimmed(), Qt::CaseInsensitive).isEmpty();
}

bool RunFilter::holds(const FilterNode& node, const RunValues& run) const {
    const auto partHolds = [&](const FilterNode& part) { return holds(part, run); };
    switch (node.kind) {
    case FilterNode::Kind::All:
        return std::ranges::all_of(node.parts, partHolds);
    case FilterNode::Kind::Any:
        return std::ranges::any_of(node.parts, partHolds);
    case FilterNode::Kind::Not:
        return !partHolds(node.parts.front());
    case FilterNode::Kind::Condition:
        return node.condition.holdsFor(run.of(node.condition.operand));
    case FilterNode::Kind::Text:
        break;
    }
    const QString& typed = node.condition.values.front();
    const NameFilter& filter = *m_texts.constFind(typed);
    return std::ranges::any_of(searchedTextsOf(run.listed(), typed),
                               [&filter](const QString& text) { return filter.matches(text); });
}

std::vector<const FilterCondition*> RunFilter::conditionsOnNames() const {
    std::vector<const FilterCondition*> found;
    visitNodes(m_root, [&](const FilterNode& node) {
        if (node.kind == FilterNode::Kind::Condition && !node.condition.operand.isFact() &&
            node.condition.test != FilterCondition::Test::Exists && !m_isAlsoText) {
            found.push_back(&node.condition);
        }
    });
    return found;
}

QString RunFilter::lastWord() const {
    const bool endsInWord = demands().size() > 1 && demands().back().kind == FilterNode::Kind::Text;
    return endsInWord ? demands().back().condition.values.front() : QString();
}

std::span<const FilterNode> RunFilter::demands() const {
    return m_root.kind == FilterNode::Kind::All ? std::span(m_root.parts) : std::span(&m_root, 1);
}

std::vector<FilterCondition> RunFilter::demandsOn(const Operand& operand) const {
    std::vector<FilterCondition> found;
    for (const FilterNode& node : demands()) {
        if (isAbout(node, operand)) {
            found.push_back(node.condition);
        }
    }
    return found;
}

QString RunFilter::withDemands(const Operand& operand, const QString& conditions) const {
    QStringList kept;
    for (const FilterNode& node : demands()) {
        const QString text = m_typed.sliced(node.begin, node.end - node.begin);
        if (node.kind == FilterNode::Kind::Text) {
            kept << asFilterWord(node.condition.values.front());
        } else if (node.kind == FilterNode::Kind::Any && node.begin == node.parts.front().begin) {
            kept << u'(' + text + u')';
        } else if (!isAbout(node, operand)) {
            kept << text;
        }
    }
    kept << conditions;
    kept.removeAll(QString());
    const QString joined = kept.join(u" and ");
    // Without any condition, it would be taken for one text.
    return kept.size() > 1 && !looksLikeConditions(joined) ? joined + u" and has:name"_s : joined;
}

} // namespace stepwatch
