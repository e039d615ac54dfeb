local transcripts = require("tests.support.transcripts")

for _, transcript in ipairs(transcripts.named("transcript.txt")) do
  describe("as in " .. transcript.folder, function()
    for _, command in ipairs(transcript.commands) do
      it(command.line, function()
        assert.same({ command.out, command.status }, transcripts.replay(transcript, command))
      end)
    end
  end)
end
