#include "models/launch/kubernetes/placement.h"

#include "models/launch/node_fields.h"

using namespace Qt::StringLiterals;

namespace stepwatch::kubernetes {

Placement Placement::of(const RunMarker& marker) {
    constexpr int kMostMembers = 100'000;
    const Json& json = marker.backendKeys[kKey];
    return {json[u"job"_s].text(), json[u"folder"_s].text().section(u'/', -1),
            std::clamp(json[u"member"_s].text().toInt(), 0, kMostMembers),
            std::clamp(json[u"nodes"_s].text().toInt(), 1, node_fields::kMostNodes)};
}

Json Placement::toJson() const {
    return Json::object({{u"job"_s, job},
                         {u"folder"_s, folderName},
                         {u"member"_s, Json::integer(member)},
                         {u"nodes"_s, Json::integer(nodes)}});
}

} // namespace stepwatch::kubernetes
