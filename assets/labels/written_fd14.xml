<document>
  <sentences docid="written_fd14">
    <amr id="written_fd14.1" order="1" />
    <amr id="written_fd14.2" order="2" />
    <amr id="written_fd14.3" order="3" />
    <amr id="written_fd14.4" order="4" />
    <amr id="written_fd14.5" order="5" />
    <amr id="written_fd14.6" order="6" />
    <amr id="written_fd14.7" order="7" />
    <amr id="written_fd14.8" order="8" />
    <amr id="written_fd14.9" order="9" />
    <amr id="written_fd14.10" order="10" />
    <amr id="written_fd14.11" order="11" />
    <amr id="written_fd14.12" order="12" />
    <amr id="written_fd14.13" order="13" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fd14.1" variable="i" concept="i" />
        <implicitrole id="written_fd14.1" parentvariable="f" parentconcept="find-01" argument="ARG0" />
        <mention id="written_fd14.4" variable="i" concept="i" />
        <mention id="written_fd14.5" variable="y" concept="you" />
        <mention id="written_fd14.13" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fd14.1" variable="l" concept="letter" />
        <mention id="written_fd14.4" variable="t" concept="they" />
        <mention id="written_fd14.5" variable="t" concept="they" />
        <mention id="written_fd14.6" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fd14.1" variable="p" concept="person" />
        <mention id="written_fd14.2" variable="h" concept="he" />
        <mention id="written_fd14.3" variable="h" concept="he" />
        <mention id="written_fd14.7" variable="h2" concept="he" />
        <mention id="written_fd14.8" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fd14.2" variable="w" concept="work-of-art" />
        <mention id="written_fd14.10" variable="b" concept="battle-01" />
        <mention id="written_fd14.11" variable="a2" concept="attack-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fd14.8" variable="m" concept="memorial" />
        <mention id="written_fd14.9" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fd14.10" variable="p" concept="person" />
        <mention id="written_fd14.11" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fd14.10" variable="r" concept="recommend-01" />
        <mention id="written_fd14.11" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fd14.12" variable="o" concept="one" />
        <mention id="written_fd14.13" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fd14.12" variable="g" concept="girl" />
        <mention id="written_fd14.12" variable="p" concept="person" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
