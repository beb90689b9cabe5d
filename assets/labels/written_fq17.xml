<document>
  <sentences docid="written_fq17">
    <amr id="written_fq17.1" order="1" />
    <amr id="written_fq17.2" order="2" />
    <amr id="written_fq17.3" order="3" />
    <amr id="written_fq17.4" order="4" />
    <amr id="written_fq17.5" order="5" />
    <amr id="written_fq17.6" order="6" />
    <amr id="written_fq17.7" order="7" />
    <amr id="written_fq17.8" order="8" />
    <amr id="written_fq17.9" order="9" />
    <amr id="written_fq17.10" order="10" />
    <amr id="written_fq17.11" order="11" />
    <amr id="written_fq17.12" order="12" />
    <amr id="written_fq17.13" order="13" />
    <amr id="written_fq17.14" order="14" />
    <amr id="written_fq17.15" order="15" />
    <amr id="written_fq17.16" order="16" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fq17.1" variable="p" concept="person" />
        <mention id="written_fq17.2" variable="s" concept="she" />
        <mention id="written_fq17.3" variable="s" concept="she" />
        <mention id="written_fq17.11" variable="s" concept="she" />
        <mention id="written_fq17.12" variable="s" concept="she" />
        <mention id="written_fq17.13" variable="s2" concept="she" />
        <implicitrole id="written_fq17.13" parentvariable="a2" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_fq17.15" variable="s" concept="she" />
        <mention id="written_fq17.16" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fq17.1" variable="i" concept="i" />
        <mention id="written_fq17.5" variable="i" concept="i" />
        <mention id="written_fq17.6" variable="y" concept="you" />
        <implicitrole id="written_fq17.7" parentvariable="w" parentconcept="write-01" argument="ARG0" />
        <mention id="written_fq17.11" variable="y" concept="you" />
        <implicitrole id="written_fq17.12" parentvariable="a2" parentconcept="ask-01" argument="ARG0" />
        <mention id="written_fq17.13" variable="i" concept="i" />
        <mention id="written_fq17.15" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fq17.1" variable="g2" concept="girl" />
        <mention id="written_fq17.2" variable="t" concept="they" />
        <implicitrole id="written_fq17.14" parentvariable="i" parentconcept="include-91" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fq17.2" variable="p" concept="page" />
        <mention id="written_fq17.14" variable="p2" concept="page" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fq17.8" variable="i" concept="i" />
        <mention id="written_fq17.8" variable="i3" concept="i" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fq17.8" variable="p" concept="person" />
        <implicitrole id="written_fq17.8" parentvariable="t" parentconcept="tell-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fq17.8" variable="a3" concept="angel" />
        <mention id="written_fq17.8" variable="g" concept="girl" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fq17.9" variable="i2" concept="i" />
        <mention id="written_fq17.10" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fq17.12" variable="t" concept="truth-value" />
        <implicitrole id="written_fq17.13" parentvariable="a2" parentconcept="ask-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fq17.15" variable="r" concept="run-02" />
        <implicitrole id="written_fq17.16" parentvariable="c" parentconcept="call-01" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
