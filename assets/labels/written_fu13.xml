<document>
  <sentences docid="written_fu13">
    <amr id="written_fu13.1" order="1" />
    <amr id="written_fu13.2" order="2" />
    <amr id="written_fu13.3" order="3" />
    <amr id="written_fu13.4" order="4" />
    <amr id="written_fu13.5" order="5" />
    <amr id="written_fu13.6" order="6" />
    <amr id="written_fu13.7" order="7" />
    <amr id="written_fu13.8" order="8" />
    <amr id="written_fu13.9" order="9" />
    <amr id="written_fu13.10" order="10" />
    <amr id="written_fu13.11" order="11" />
    <amr id="written_fu13.12" order="12" />
    <amr id="written_fu13.13" order="13" />
    <amr id="written_fu13.14" order="14" />
    <amr id="written_fu13.15" order="15" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fu13.1" variable="p2" concept="person" />
        <mention id="written_fu13.2" variable="h" concept="he" />
        <mention id="written_fu13.3" variable="h" concept="he" />
        <implicitrole id="written_fu13.3" parentvariable="a5" parentconcept="allow-01" argument="ARG0" />
        <mention id="written_fu13.4" variable="h" concept="he" />
        <mention id="written_fu13.5" variable="h" concept="he" />
        <mention id="written_fu13.6" variable="h" concept="he" />
        <mention id="written_fu13.7" variable="h2" concept="he" />
        <mention id="written_fu13.11" variable="p" concept="person" />
        <mention id="written_fu13.13" variable="h2" concept="he" />
        <mention id="written_fu13.14" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fu13.3" variable="a5" concept="allow-01" />
        <mention id="written_fu13.13" variable="r" concept="rule" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fu13.3" variable="p" concept="person" />
        <mention id="written_fu13.13" variable="p" concept="person" />
        <implicitrole id="written_fu13.13" parentvariable="c4" parentconcept="come-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fu13.3" variable="c2" concept="capital" />
        <mention id="written_fu13.13" variable="c5" concept="capital" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fu13.4" variable="k" concept="kill-01" />
        <implicitrole id="written_fu13.5" parentvariable="e" parentconcept="effect-03" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fu13.5" variable="i" concept="ideal" />
        <mention id="written_fu13.7" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fu13.7" variable="c" concept="cause-01" />
        <mention id="written_fu13.8" variable="l" concept="lesson" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fu13.11" variable="p3" concept="police" />
        <mention id="written_fu13.11" variable="f" concept="former" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fu13.14" variable="n" concept="netizen" />
        <mention id="written_fu13.15" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
