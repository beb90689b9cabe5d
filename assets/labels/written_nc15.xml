<document>
  <sentences docid="written_nc15">
    <amr id="written_nc15.1" order="1" />
    <amr id="written_nc15.2" order="2" />
    <amr id="written_nc15.3" order="3" />
    <amr id="written_nc15.4" order="4" />
    <amr id="written_nc15.5" order="5" />
    <amr id="written_nc15.6" order="6" />
    <amr id="written_nc15.7" order="7" />
    <amr id="written_nc15.8" order="8" />
    <amr id="written_nc15.9" order="9" />
    <amr id="written_nc15.10" order="10" />
    <amr id="written_nc15.11" order="11" />
    <amr id="written_nc15.12" order="12" />
    <amr id="written_nc15.13" order="13" />
    <amr id="written_nc15.14" order="14" />
    <amr id="written_nc15.15" order="15" />
    <amr id="written_nc15.16" order="16" />
    <amr id="written_nc15.17" order="17" />
    <amr id="written_nc15.18" order="18" />
    <amr id="written_nc15.19" order="19" />
    <amr id="written_nc15.20" order="20" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <implicitrole id="written_nc15.1" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <implicitrole id="written_nc15.1" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <implicitrole id="written_nc15.1" parentvariable="o" parentconcept="obligate-01" argument="ARG1" />
        <mention id="written_nc15.3" variable="i" concept="i" />
        <mention id="written_nc15.5" variable="i" concept="i" />
        <mention id="written_nc15.6" variable="i" concept="i" />
        <mention id="written_nc15.7" variable="i" concept="i" />
        <mention id="written_nc15.8" variable="i" concept="i" />
        <mention id="written_nc15.10" variable="i" concept="i" />
        <mention id="written_nc15.11" variable="i" concept="i" />
        <implicitrole id="written_nc15.11" parentvariable="w" parentconcept="wash-01" argument="ARG0" />
        <mention id="written_nc15.12" variable="i2" concept="i" />
        <mention id="written_nc15.15" variable="i2" concept="i" />
        <mention id="written_nc15.17" variable="i" concept="i" />
        <mention id="written_nc15.19" variable="i" concept="i" />
        <implicitrole id="written_nc15.19" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_nc15.20" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nc15.1" variable="p2" concept="person" />
        <implicitrole id="written_nc15.1" parentvariable="r2" parentconcept="read-01" argument="ARG0" />
        <mention id="written_nc15.8" variable="y" concept="you" />
        <mention id="written_nc15.9" variable="y" concept="you" />
        <mention id="written_nc15.13" variable="y" concept="you" />
        <mention id="written_nc15.15" variable="y" concept="you" />
        <mention id="written_nc15.16" variable="y" concept="you" />
        <mention id="written_nc15.16" variable="y2" concept="you" />
        <mention id="written_nc15.20" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nc15.1" variable="p" concept="person" />
        <mention id="written_nc15.6" variable="p" concept="person" />
        <mention id="written_nc15.19" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nc15.3" variable="p" concept="person" />
        <mention id="written_nc15.4" variable="h" concept="he" />
        <mention id="written_nc15.14" variable="p" concept="person" />
        <mention id="written_nc15.15" variable="h" concept="he" />
        <mention id="written_nc15.20" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nc15.4" variable="g" concept="get-05" />
        <mention id="written_nc15.4" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nc15.5" variable="f" concept="fail-01" />
        <implicitrole id="written_nc15.6" parentvariable="t" parentconcept="tell-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nc15.7" variable="p" concept="professor" />
        <mention id="written_nc15.8" variable="s" concept="she" />
        <mention id="written_nc15.9" variable="s" concept="she" />
        <mention id="written_nc15.10" variable="s" concept="she" />
        <implicitrole id="written_nc15.10" parentvariable="q" parentconcept="question-01" argument="ARG2" />
        <mention id="written_nc15.11" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nc15.11" variable="j" concept="job" />
        <mention id="written_nc15.12" variable="i" concept="it" />
        <implicitrole id="written_nc15.12" parentvariable="s" parentconcept="start-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nc15.13" variable="t" concept="truck" />
        <mention id="written_nc15.15" variable="i3" concept="it" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nc15.13" variable="n" concept="noise" />
        <mention id="written_nc15.14" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nc15.15" variable="f" concept="fix-02" />
        <implicitrole id="written_nc15.15" parentvariable="a" parentconcept="ask-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nc15.16" variable="m" concept="monetary-quantity" />
        <mention id="written_nc15.17" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nc15.18" variable="p" concept="person" />
        <implicitrole id="written_nc15.19" parentvariable="s2" parentconcept="see-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
