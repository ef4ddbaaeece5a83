#include "models/formats/wandb/console_decoder.h"

#include "models/formats/events/wire.h"
#include "models/formats/wandb/record_decoder.h"

namespace stepwatch::wandb {
namespace {

/// Both streams go into one text, as they do in a terminal.
class ConsoleDecoder : public RecordDecoder {
public:
    explicit ConsoleDecoder(QByteArray& text) : RecordDecoder(WithoutHeader::Damaged), m_text(text) {}

private:
    void addRecord(std::string_view record) override {
        for (wire::Reader fields = wire::reader(record); fields.next();) {
            if (fields.tag_and_type() == wire::bytes(4) || fields.tag_and_type() == wire::bytes(13)) {
                const std::string_view fragment = wire::last(wire::view(fields), 3);
                m_text.append(QByteArrayView(fragment));
            } else {
                fields.skip();
            }
        }
    }

    QByteArray& m_text;
};

} // namespace

std::unique_ptr<Decoder> createConsoleDecoder(QByteArray& text) {
    return std::make_unique<ConsoleDecoder>(text);
}

} // namespace stepwatch::wandb
