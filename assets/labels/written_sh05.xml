<document>
  <sentences docid="written_sh05">
    <amr id="written_sh05.1" order="1" />
    <amr id="written_sh05.2" order="2" />
    <amr id="written_sh05.3" order="3" />
    <amr id="written_sh05.4" order="4" />
    <amr id="written_sh05.5" order="5" />
    <amr id="written_sh05.6" order="6" />
    <amr id="written_sh05.7" order="7" />
    <amr id="written_sh05.8" order="8" />
    <amr id="written_sh05.9" order="9" />
    <amr id="written_sh05.10" order="10" />
    <amr id="written_sh05.11" order="11" />
    <amr id="written_sh05.12" order="12" />
    <amr id="written_sh05.13" order="13" />
    <amr id="written_sh05.14" order="14" />
    <amr id="written_sh05.15" order="15" />
    <amr id="written_sh05.16" order="16" />
    <amr id="written_sh05.17" order="17" />
    <amr id="written_sh05.18" order="18" />
    <amr id="written_sh05.19" order="19" />
    <amr id="written_sh05.20" order="20" />
    <amr id="written_sh05.21" order="21" />
    <amr id="written_sh05.22" order="22" />
    <amr id="written_sh05.23" order="23" />
    <amr id="written_sh05.24" order="24" />
    <amr id="written_sh05.25" order="25" />
    <amr id="written_sh05.26" order="26" />
    <amr id="written_sh05.27" order="27" />
    <amr id="written_sh05.28" order="28" />
    <amr id="written_sh05.29" order="29" />
    <amr id="written_sh05.30" order="30" />
    <amr id="written_sh05.31" order="31" />
    <amr id="written_sh05.32" order="32" />
    <amr id="written_sh05.33" order="33" />
    <amr id="written_sh05.34" order="34" />
    <amr id="written_sh05.35" order="35" />
    <amr id="written_sh05.36" order="36" />
    <amr id="written_sh05.37" order="37" />
    <amr id="written_sh05.38" order="38" />
    <amr id="written_sh05.39" order="39" />
    <amr id="written_sh05.40" order="40" />
    <amr id="written_sh05.41" order="41" />
    <amr id="written_sh05.42" order="42" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sh05.1" variable="h" concept="have-org-role-91" />
        <mention id="written_sh05.2" variable="i" concept="i" />
        <mention id="written_sh05.3" variable="i" concept="i" />
        <mention id="written_sh05.8" variable="i" concept="i" />
        <mention id="written_sh05.9" variable="i" concept="i" />
        <mention id="written_sh05.12" variable="h" concept="he" />
        <mention id="written_sh05.13" variable="h" concept="he" />
        <mention id="written_sh05.14" variable="i" concept="i" />
        <mention id="written_sh05.25" variable="y" concept="you" />
        <implicitrole id="written_sh05.25" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_sh05.28" variable="i" concept="i" />
        <implicitrole id="written_sh05.29" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="written_sh05.30" variable="d" concept="doctor" />
        <mention id="written_sh05.35" variable="i" concept="i" />
        <mention id="written_sh05.36" variable="h" concept="he" />
        <mention id="written_sh05.37" variable="h" concept="he" />
        <mention id="written_sh05.38" variable="h" concept="he" />
        <mention id="written_sh05.40" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sh05.1" variable="y" concept="you" />
        <implicitrole id="written_sh05.1" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="written_sh05.2" variable="y" concept="you" />
        <mention id="written_sh05.3" variable="y" concept="you" />
        <mention id="written_sh05.3" variable="y2" concept="you" />
        <mention id="written_sh05.4" variable="i" concept="i" />
        <mention id="written_sh05.7" variable="i" concept="i" />
        <mention id="written_sh05.8" variable="s3" concept="sir" />
        <mention id="written_sh05.10" variable="y" concept="you" />
        <mention id="written_sh05.11" variable="i" concept="i" />
        <mention id="written_sh05.12" variable="i" concept="i" />
        <mention id="written_sh05.13" variable="y" concept="you" />
        <implicitrole id="written_sh05.13" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="written_sh05.17" variable="y" concept="you" />
        <mention id="written_sh05.19" variable="y" concept="you" />
        <mention id="written_sh05.20" variable="i" concept="i" />
        <mention id="written_sh05.24" variable="i" concept="i" />
        <mention id="written_sh05.25" variable="i" concept="i" />
        <implicitrole id="written_sh05.25" parentvariable="a2" parentconcept="advise-01" argument="ARG1" />
        <implicitrole id="written_sh05.26" parentvariable="g" parentconcept="go-02" argument="ARG0" />
        <implicitrole id="written_sh05.26" parentvariable="t" parentconcept="think-01" argument="ARG0" />
        <mention id="written_sh05.28" variable="y" concept="you" />
        <mention id="written_sh05.36" variable="i" concept="i" />
        <mention id="written_sh05.37" variable="i" concept="i" />
        <mention id="written_sh05.38" variable="y" concept="you" />
        <implicitrole id="written_sh05.38" parentvariable="w" parentconcept="whisper-01" argument="ARG2" />
        <mention id="written_sh05.40" variable="y" concept="you" />
        <implicitrole id="written_sh05.40" parentvariable="c" parentconcept="cure-01" argument="ARG1" />
        <mention id="written_sh05.41" variable="i" concept="i" />
        <mention id="written_sh05.42" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sh05.3" variable="t" concept="tell-01" />
        <implicitrole id="written_sh05.4" parentvariable="r" parentconcept="reply-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sh05.5" variable="i" concept="it" />
        <mention id="written_sh05.6" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sh05.7" variable="p" concept="pain-01" />
        <mention id="written_sh05.8" variable="p" concept="pain-01" />
        <mention id="written_sh05.9" variable="i2" concept="it" />
        <mention id="written_sh05.10" variable="i2" concept="it" />
        <mention id="written_sh05.26" variable="i" concept="it" />
        <mention id="written_sh05.27" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sh05.14" variable="i2" concept="illness" />
        <mention id="written_sh05.15" variable="i" concept="it" />
        <mention id="written_sh05.16" variable="i" concept="it" />
        <mention id="written_sh05.19" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sh05.16" variable="a" concept="and" />
        <mention id="written_sh05.17" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sh05.20" variable="i2" concept="invalid" />
        <mention id="written_sh05.21" variable="t" concept="they" />
        <mention id="written_sh05.22" variable="t" concept="they" />
        <mention id="written_sh05.23" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sh05.29" variable="n" concept="nurse" />
        <implicitrole id="written_sh05.35" parentvariable="k" parentconcept="keep-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sh05.29" variable="b" concept="baroness" />
        <mention id="written_sh05.33" variable="s" concept="she" />
        <mention id="written_sh05.34" variable="s" concept="she" />
        <mention id="written_sh05.35" variable="s" concept="she" />
        <mention id="written_sh05.42" variable="b" concept="baroness" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sh05.39" variable="b2" concept="buckle" />
        <mention id="written_sh05.41" variable="i2" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
