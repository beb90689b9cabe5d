<document>
  <sentences docid="written_fl17">
    <amr id="written_fl17.1" order="1" />
    <amr id="written_fl17.2" order="2" />
    <amr id="written_fl17.3" order="3" />
    <amr id="written_fl17.4" order="4" />
    <amr id="written_fl17.5" order="5" />
    <amr id="written_fl17.6" order="6" />
    <amr id="written_fl17.7" order="7" />
    <amr id="written_fl17.8" order="8" />
    <amr id="written_fl17.9" order="9" />
    <amr id="written_fl17.10" order="10" />
    <amr id="written_fl17.11" order="11" />
    <amr id="written_fl17.12" order="12" />
    <amr id="written_fl17.13" order="13" />
    <amr id="written_fl17.14" order="14" />
    <amr id="written_fl17.15" order="15" />
    <amr id="written_fl17.16" order="16" />
    <amr id="written_fl17.17" order="17" />
    <amr id="written_fl17.18" order="18" />
    <amr id="written_fl17.19" order="19" />
    <amr id="written_fl17.20" order="20" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fl17.1" variable="i" concept="i" />
        <mention id="written_fl17.2" variable="i" concept="i" />
        <implicitrole id="written_fl17.2" parentvariable="r" parentconcept="review-01" argument="ARG1" />
        <mention id="written_fl17.3" variable="i" concept="i" />
        <implicitrole id="written_fl17.7" parentvariable="p" parentconcept="print-01" argument="ARG0" />
        <implicitrole id="written_fl17.7" parentvariable="t" parentconcept="take-01" argument="ARG0" />
        <mention id="written_fl17.10" variable="y" concept="you" />
        <mention id="written_fl17.11" variable="y" concept="you" />
        <mention id="written_fl17.11" variable="y2" concept="you" />
        <mention id="written_fl17.13" variable="y" concept="you" />
        <mention id="written_fl17.14" variable="y" concept="you" />
        <mention id="written_fl17.16" variable="i" concept="i" />
        <implicitrole id="written_fl17.19" parentvariable="c" parentconcept="congratulate-01" argument="ARG1" />
        <implicitrole id="written_fl17.20" parentvariable="t" parentconcept="thank-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fl17.1" variable="p2" concept="person" />
        <mention id="written_fl17.3" variable="h" concept="he" />
        <implicitrole id="written_fl17.3" parentvariable="w" parentconcept="want-01" argument="ARG0" />
        <mention id="written_fl17.4" variable="h" concept="he" />
        <mention id="written_fl17.5" variable="h" concept="he" />
        <mention id="written_fl17.6" variable="h" concept="he" />
        <mention id="written_fl17.12" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fl17.3" variable="a2" concept="account" />
        <mention id="written_fl17.17" variable="a2" concept="account" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fl17.3" variable="g2" concept="guy" />
        <mention id="written_fl17.17" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fl17.3" variable="w" concept="want-01" />
        <mention id="written_fl17.4" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fl17.4" variable="p" concept="put-01" />
        <mention id="written_fl17.5" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fl17.4" variable="e" concept="email-01" />
        <mention id="written_fl17.7" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fl17.11" variable="g" concept="government-organization" />
        <mention id="written_fl17.12" variable="p" concept="person" />
        <mention id="written_fl17.13" variable="s2" concept="she" />
        <implicitrole id="written_fl17.13" parentvariable="s" parentconcept="send-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-8">
        <implicitrole id="written_fl17.11" parentvariable="w" parentconcept="write-01" argument="ARG1" />
        <mention id="written_fl17.13" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fl17.19" variable="c" concept="congratulate-01" />
        <mention id="written_fl17.19" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fl17.19" variable="i" concept="i" />
        <mention id="written_fl17.20" variable="y" concept="you" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
