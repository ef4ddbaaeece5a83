#include "models/watch/cache/block_bundle.h"

namespace stepwatch::bundle {
namespace {

struct Label {
    quint64 series;
    PointBlock::Head head;
};

} // namespace

qsizetype bytesOf(const PointBlock& block) {
    return static_cast<qsizetype>(sizeof(Label) + block.body().size());
}

void pack(std::span<const Member> members, QByteArray& bytes) {
    const auto add = [&bytes]<class Item>(std::span<const Item> items) {
        bytes.append(QByteArrayView(std::as_bytes(items).data(), static_cast<qsizetype>(items.size_bytes())));
    };
    const quint64 count = members.size();
    bytes.resize(0);
    add(std::span(&count, 1));
    for (const Member& member : members) {
        const Label label{member.series, member.block->head()};
        add(std::span(&label, 1));
    }
    for (const Member& member : members) {
        add(member.block->body());
    }
}

std::vector<Member> unpack(QByteArrayView bytes, const PointBlock::Body& lasting) {
    std::vector<Member> members(qFromUnaligned<quint64>(bytes.data()));
    const char* next = bytes.data() + sizeof(quint64);
    const std::byte* body = lasting.get() + sizeof(quint64) + members.size() * sizeof(Label);
    for (Member& member : members) {
        const auto label = qFromUnaligned<Label>(std::exchange(next, next + sizeof(Label)));
        member = {label.series,
                  std::make_shared<const PointBlock>(label.head, PointBlock::Body(lasting, body))};
        body += label.head.bodyBytes;
    }
    return members;
}

} // namespace stepwatch::bundle
