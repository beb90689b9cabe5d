<document>
  <sentences docid="written_fv21">
    <amr id="written_fv21.1" order="1" />
    <amr id="written_fv21.2" order="2" />
    <amr id="written_fv21.3" order="3" />
    <amr id="written_fv21.4" order="4" />
    <amr id="written_fv21.5" order="5" />
    <amr id="written_fv21.6" order="6" />
    <amr id="written_fv21.7" order="7" />
    <amr id="written_fv21.8" order="8" />
    <amr id="written_fv21.9" order="9" />
    <amr id="written_fv21.10" order="10" />
    <amr id="written_fv21.11" order="11" />
    <amr id="written_fv21.12" order="12" />
    <amr id="written_fv21.13" order="13" />
    <amr id="written_fv21.14" order="14" />
    <amr id="written_fv21.15" order="15" />
    <amr id="written_fv21.16" order="16" />
    <amr id="written_fv21.17" order="17" />
    <amr id="written_fv21.18" order="18" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fv21.1" variable="p" concept="person" />
        <mention id="written_fv21.2" variable="h" concept="he" />
        <mention id="written_fv21.6" variable="h" concept="he" />
        <mention id="written_fv21.14" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fv21.1" variable="i" concept="i" />
        <mention id="written_fv21.5" variable="i" concept="i" />
        <mention id="written_fv21.6" variable="i" concept="i" />
        <mention id="written_fv21.7" variable="y" concept="you" />
        <mention id="written_fv21.8" variable="y" concept="you" />
        <implicitrole id="written_fv21.9" parentvariable="a2" parentconcept="ask-01" argument="ARG0" />
        <implicitrole id="written_fv21.11" parentvariable="t" parentconcept="tell-01" argument="ARG0" />
        <mention id="written_fv21.13" variable="y" concept="you" />
        <mention id="written_fv21.14" variable="y" concept="you" />
        <mention id="written_fv21.15" variable="i" concept="i" />
        <mention id="written_fv21.17" variable="i" concept="i" />
        <mention id="written_fv21.18" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fv21.1" variable="p2" concept="person" />
        <mention id="written_fv21.2" variable="s" concept="she" />
        <mention id="written_fv21.3" variable="s" concept="she" />
        <implicitrole id="written_fv21.3" parentvariable="b" parentconcept="breastfeed-01" argument="ARG0" />
        <mention id="written_fv21.4" variable="s2" concept="she" />
        <mention id="written_fv21.6" variable="s" concept="she" />
        <mention id="written_fv21.8" variable="s" concept="she" />
        <mention id="written_fv21.9" variable="s" concept="she" />
        <mention id="written_fv21.11" variable="s" concept="she" />
        <mention id="written_fv21.15" variable="s" concept="she" />
        <mention id="written_fv21.16" variable="s3" concept="she" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fv21.3" variable="w2" concept="woman" />
        <mention id="written_fv21.18" variable="w" concept="woman" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fv21.3" variable="g" concept="group" />
        <mention id="written_fv21.18" variable="g" concept="group" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fv21.4" variable="s" concept="say-01" />
        <mention id="written_fv21.7" variable="c" concept="comment-01" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fv21.4" variable="h" concept="have-degree-91" />
        <mention id="written_fv21.8" variable="t2" concept="thing" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fv21.5" variable="p" concept="person" />
        <mention id="written_fv21.7" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fv21.5" variable="b" concept="blues" />
        <mention id="written_fv21.7" variable="b" concept="blues" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fv21.8" variable="c" concept="call-02" />
        <mention id="written_fv21.8" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fv21.8" variable="o" concept="obstetrician" />
        <implicitrole id="written_fv21.8" parentvariable="r" parentconcept="repeat-01" argument="ARG2" />
        <mention id="written_fv21.16" variable="d" concept="doctor" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fv21.9" variable="t" concept="truth-value" />
        <implicitrole id="written_fv21.15" parentvariable="a2" parentconcept="ask-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fv21.10" variable="t" concept="this" />
        <mention id="written_fv21.11" variable="i2" concept="it" />
        <mention id="written_fv21.17" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_fv21.10" variable="i" concept="i" />
        <mention id="written_fv21.12" variable="i" concept="i" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
