<document>
  <sentences docid="written_fd21">
    <amr id="written_fd21.1" order="1" />
    <amr id="written_fd21.2" order="2" />
    <amr id="written_fd21.3" order="3" />
    <amr id="written_fd21.4" order="4" />
    <amr id="written_fd21.5" order="5" />
    <amr id="written_fd21.6" order="6" />
    <amr id="written_fd21.7" order="7" />
    <amr id="written_fd21.8" order="8" />
    <amr id="written_fd21.9" order="9" />
    <amr id="written_fd21.10" order="10" />
    <amr id="written_fd21.11" order="11" />
    <amr id="written_fd21.12" order="12" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fd21.1" variable="m" concept="missionary" />
        <mention id="written_fd21.2" variable="t" concept="they" />
        <mention id="written_fd21.3" variable="t" concept="they" />
        <implicitrole id="written_fd21.3" parentvariable="t2" parentconcept="tell-01" argument="ARG2" />
        <implicitrole id="written_fd21.3" parentvariable="n" parentconcept="nice-01" argument="ARG1" />
        <mention id="written_fd21.4" variable="t2" concept="they" />
        <mention id="written_fd21.5" variable="t" concept="they" />
        <mention id="written_fd21.6" variable="t" concept="they" />
        <mention id="written_fd21.7" variable="t3" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fd21.1" variable="i" concept="i" />
        <mention id="written_fd21.3" variable="i" concept="i" />
        <mention id="written_fd21.4" variable="y" concept="you" />
        <mention id="written_fd21.4" variable="y2" concept="you" />
        <mention id="written_fd21.6" variable="y" concept="you" />
        <mention id="written_fd21.7" variable="y" concept="you" />
        <mention id="written_fd21.10" variable="i" concept="i" />
        <mention id="written_fd21.12" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fd21.1" variable="r" concept="religious-group" />
        <mention id="written_fd21.9" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fd21.3" variable="h" concept="hopeless" />
        <mention id="written_fd21.4" variable="s4" concept="so" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fd21.8" variable="i" concept="it" />
        <mention id="written_fd21.9" variable="s" concept="story" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fd21.10" variable="o" concept="one" />
        <mention id="written_fd21.11" variable="h" concept="he" />
        <mention id="written_fd21.12" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fd21.11" variable="p" concept="person" />
        <mention id="written_fd21.12" variable="s" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
