<document>
  <sentences docid="written_se09">
    <amr id="written_se09.1" order="1" />
    <amr id="written_se09.2" order="2" />
    <amr id="written_se09.3" order="3" />
    <amr id="written_se09.4" order="4" />
    <amr id="written_se09.5" order="5" />
    <amr id="written_se09.6" order="6" />
    <amr id="written_se09.7" order="7" />
    <amr id="written_se09.8" order="8" />
    <amr id="written_se09.9" order="9" />
    <amr id="written_se09.10" order="10" />
    <amr id="written_se09.11" order="11" />
    <amr id="written_se09.12" order="12" />
    <amr id="written_se09.13" order="13" />
    <amr id="written_se09.14" order="14" />
    <amr id="written_se09.15" order="15" />
    <amr id="written_se09.16" order="16" />
    <amr id="written_se09.17" order="17" />
    <amr id="written_se09.18" order="18" />
    <amr id="written_se09.19" order="19" />
    <amr id="written_se09.20" order="20" />
    <amr id="written_se09.21" order="21" />
    <amr id="written_se09.22" order="22" />
    <amr id="written_se09.23" order="23" />
    <amr id="written_se09.24" order="24" />
    <amr id="written_se09.25" order="25" />
    <amr id="written_se09.26" order="26" />
    <amr id="written_se09.27" order="27" />
    <amr id="written_se09.28" order="28" />
    <amr id="written_se09.29" order="29" />
    <amr id="written_se09.30" order="30" />
    <amr id="written_se09.31" order="31" />
    <amr id="written_se09.32" order="32" />
    <amr id="written_se09.33" order="33" />
    <amr id="written_se09.34" order="34" />
    <amr id="written_se09.35" order="35" />
    <amr id="written_se09.36" order="36" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_se09.1" variable="a" concept="angel" />
        <mention id="written_se09.2" variable="h" concept="he" />
        <mention id="written_se09.3" variable="h" concept="he" />
        <mention id="written_se09.4" variable="h" concept="he" />
        <implicitrole id="written_se09.7" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="written_se09.8" variable="a" concept="angel" />
        <mention id="written_se09.9" variable="h" concept="he" />
        <mention id="written_se09.15" variable="m" concept="messenger" />
        <mention id="written_se09.17" variable="y" concept="you" />
        <mention id="written_se09.19" variable="i" concept="i" />
        <mention id="written_se09.26" variable="i" concept="i" />
        <mention id="written_se09.28" variable="y" concept="you" />
        <implicitrole id="written_se09.28" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="written_se09.30" variable="y" concept="you" />
        <mention id="written_se09.31" variable="a2" concept="angel" />
        <implicitrole id="written_se09.33" parentvariable="s" parentconcept="say-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_se09.1" variable="p2" concept="province" />
        <mention id="written_se09.19" variable="p" concept="province" />
        <mention id="written_se09.20" variable="i" concept="it" />
        <mention id="written_se09.21" variable="i" concept="it" />
        <mention id="written_se09.22" variable="i" concept="it" />
        <mention id="written_se09.25" variable="i" concept="it" />
        <mention id="written_se09.35" variable="p2" concept="province" />
      </identchain>
      <identchain relationid="rel-2">
        <implicitrole id="written_se09.1" parentvariable="s" parentconcept="send-01" argument="ARG0" />
        <implicitrole id="written_se09.2" parentvariable="g" parentconcept="give-01" argument="ARG0" />
        <mention id="written_se09.6" variable="a" concept="authority" />
        <mention id="written_se09.19" variable="t" concept="they" />
        <implicitrole id="written_se09.19" parentvariable="r" parentconcept="report-01" argument="ARG2" />
        <implicitrole id="written_se09.20" parentvariable="d" parentconcept="do-away-05" argument="ARG0" />
        <implicitrole id="written_se09.21" parentvariable="k" parentconcept="keep-up-05" argument="ARG0" />
        <mention id="written_se09.25" variable="t2" concept="they" />
        <implicitrole id="written_se09.35" parentvariable="p" parentconcept="preserve-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_se09.2" variable="n" concept="notebook" />
        <mention id="written_se09.34" variable="n" concept="notebook" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_se09.3" variable="p" concept="person" />
        <mention id="written_se09.4" variable="y" concept="you" />
        <implicitrole id="written_se09.4" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_se09.7" variable="m" concept="man" />
        <mention id="written_se09.16" variable="m2" concept="mender" />
        <mention id="written_se09.16" variable="h" concept="he" />
        <mention id="written_se09.23" variable="m" concept="man" />
        <mention id="written_se09.24" variable="h" concept="he" />
        <mention id="written_se09.28" variable="h" concept="he" />
        <mention id="written_se09.29" variable="i" concept="i" />
        <mention id="written_se09.30" variable="i" concept="i" />
        <mention id="written_se09.31" variable="h" concept="he" />
        <mention id="written_se09.33" variable="i" concept="idler" />
        <mention id="written_se09.36" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_se09.3" variable="h2" concept="heap" />
        <mention id="written_se09.33" variable="h" concept="heap" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_se09.3" variable="r" concept="road" />
        <mention id="written_se09.15" variable="r" concept="road" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_se09.4" variable="h2" concept="happy-01" />
        <implicitrole id="written_se09.5" parentvariable="k" parentconcept="know-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_se09.7" variable="t" concept="then" />
        <mention id="written_se09.8" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_se09.10" variable="a" concept="angel" />
        <mention id="written_se09.11" variable="t3" concept="they" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_se09.13" variable="p" concept="peasant" />
        <mention id="written_se09.14" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_se09.18" variable="n" concept="none" />
        <mention id="written_se09.19" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_se09.19" variable="d" concept="do-away-05" />
        <mention id="written_se09.20" variable="d" concept="do-away-05" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_se09.22" variable="r" concept="reason" />
        <mention id="written_se09.23" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_se09.28" variable="p3" concept="person" />
        <mention id="written_se09.29" variable="s2" concept="she" />
        <mention id="written_se09.32" variable="w" concept="widow" />
        <mention id="written_se09.33" variable="s2" concept="she" />
        <mention id="written_se09.36" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_se09.29" variable="s" concept="sing-01" />
        <mention id="written_se09.30" variable="t2" concept="that" />
        <mention id="written_se09.31" variable="a3" concept="accusation" />
        <mention id="written_se09.32" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
