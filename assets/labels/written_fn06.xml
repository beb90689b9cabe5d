<document>
  <sentences docid="written_fn06">
    <amr id="written_fn06.1" order="1" />
    <amr id="written_fn06.2" order="2" />
    <amr id="written_fn06.3" order="3" />
    <amr id="written_fn06.4" order="4" />
    <amr id="written_fn06.5" order="5" />
    <amr id="written_fn06.6" order="6" />
    <amr id="written_fn06.7" order="7" />
    <amr id="written_fn06.8" order="8" />
    <amr id="written_fn06.9" order="9" />
    <amr id="written_fn06.10" order="10" />
    <amr id="written_fn06.11" order="11" />
    <amr id="written_fn06.12" order="12" />
    <amr id="written_fn06.13" order="13" />
    <amr id="written_fn06.14" order="14" />
    <amr id="written_fn06.15" order="15" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fn06.1" variable="i" concept="i" />
        <mention id="written_fn06.3" variable="i" concept="i" />
        <mention id="written_fn06.5" variable="y" concept="you" />
        <mention id="written_fn06.8" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fn06.1" variable="p" concept="person" />
        <mention id="written_fn06.1" variable="h2" concept="he" />
        <mention id="written_fn06.2" variable="h" concept="he" />
        <mention id="written_fn06.3" variable="h" concept="he" />
        <mention id="written_fn06.7" variable="h" concept="he" />
        <implicitrole id="written_fn06.7" parentvariable="b" parentconcept="blame-01" argument="ARG1" />
        <mention id="written_fn06.9" variable="h" concept="he" />
        <mention id="written_fn06.11" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fn06.1" variable="a2" concept="ask-01" />
        <implicitrole id="written_fn06.1" parentvariable="a3" parentconcept="answer-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fn06.1" variable="w" concept="we" />
        <mention id="written_fn06.7" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fn06.3" variable="b2" concept="benefit-01" />
        <mention id="written_fn06.6" variable="b" concept="benefit-01" />
        <implicitrole id="written_fn06.6" parentvariable="c" parentconcept="cause-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fn06.4" variable="p" concept="person" />
        <mention id="written_fn06.5" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fn06.6" variable="i" concept="i" />
        <mention id="written_fn06.7" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fn06.9" variable="i" concept="i" />
        <mention id="written_fn06.10" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fn06.9" variable="p" concept="program" />
        <mention id="written_fn06.10" variable="i2" concept="it" />
        <mention id="written_fn06.11" variable="i" concept="it" />
        <mention id="written_fn06.11" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fn06.9" variable="d" concept="deserve-01" />
        <implicitrole id="written_fn06.9" parentvariable="s" parentconcept="say-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fn06.10" variable="p" concept="person" />
        <mention id="written_fn06.10" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fn06.12" variable="p" concept="person" />
        <mention id="written_fn06.14" variable="p" concept="person" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
