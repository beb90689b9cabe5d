<document>
  <sentences docid="written_th09">
    <amr id="written_th09.1" order="1" />
    <amr id="written_th09.2" order="2" />
    <amr id="written_th09.3" order="3" />
    <amr id="written_th09.4" order="4" />
    <amr id="written_th09.5" order="5" />
    <amr id="written_th09.6" order="6" />
    <amr id="written_th09.7" order="7" />
    <amr id="written_th09.8" order="8" />
    <amr id="written_th09.9" order="9" />
    <amr id="written_th09.10" order="10" />
    <amr id="written_th09.11" order="11" />
    <amr id="written_th09.12" order="12" />
    <amr id="written_th09.13" order="13" />
    <amr id="written_th09.14" order="14" />
    <amr id="written_th09.15" order="15" />
    <amr id="written_th09.16" order="16" />
    <amr id="written_th09.17" order="17" />
    <amr id="written_th09.18" order="18" />
    <amr id="written_th09.19" order="19" />
    <amr id="written_th09.20" order="20" />
    <amr id="written_th09.21" order="21" />
    <amr id="written_th09.22" order="22" />
    <amr id="written_th09.23" order="23" />
    <amr id="written_th09.24" order="24" />
    <amr id="written_th09.25" order="25" />
    <amr id="written_th09.26" order="26" />
    <amr id="written_th09.27" order="27" />
    <amr id="written_th09.28" order="28" />
    <amr id="written_th09.29" order="29" />
    <amr id="written_th09.30" order="30" />
    <amr id="written_th09.31" order="31" />
    <amr id="written_th09.32" order="32" />
    <amr id="written_th09.33" order="33" />
    <amr id="written_th09.34" order="34" />
    <amr id="written_th09.35" order="35" />
    <amr id="written_th09.36" order="36" />
    <amr id="written_th09.37" order="37" />
    <amr id="written_th09.38" order="38" />
    <amr id="written_th09.39" order="39" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_th09.1" variable="i" concept="i" />
        <mention id="written_th09.11" variable="i" concept="i" />
        <mention id="written_th09.12" variable="i" concept="i" />
        <mention id="written_th09.18" variable="i" concept="i" />
        <mention id="written_th09.27" variable="i" concept="i" />
        <mention id="written_th09.31" variable="i" concept="i" />
        <mention id="written_th09.34" variable="i" concept="i" />
        <mention id="written_th09.38" variable="i2" concept="i" />
        <mention id="written_th09.39" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_th09.1" variable="c" concept="car" />
        <mention id="written_th09.2" variable="i" concept="it" />
        <mention id="written_th09.10" variable="c" concept="contraption" />
        <mention id="written_th09.13" variable="i" concept="it" />
        <mention id="written_th09.14" variable="i" concept="it" />
        <mention id="written_th09.17" variable="p2" concept="person" />
        <mention id="written_th09.17" variable="p" concept="person" />
        <implicitrole id="written_th09.29" parentvariable="s2" parentconcept="smell-02" argument="ARG1" />
        <mention id="written_th09.31" variable="w" concept="wreck" />
        <mention id="written_th09.33" variable="c" concept="car" />
        <implicitrole id="written_th09.35" parentvariable="p" parentconcept="pay-01" argument="ARG3" />
        <implicitrole id="written_th09.36" parentvariable="d" parentconcept="drive-01" argument="ARG1" />
        <implicitrole id="written_th09.36" parentvariable="t" parentconcept="tie-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_th09.1" variable="v" concept="village" />
        <implicitrole id="written_th09.2" parentvariable="a2" parentconcept="arrive-01" argument="ARG4" />
        <mention id="written_th09.9" variable="t2" concept="township" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_th09.2" variable="p" concept="person" />
        <mention id="written_th09.3" variable="h" concept="he" />
        <mention id="written_th09.8" variable="t2" concept="thing" />
        <implicitrole id="written_th09.11" parentvariable="e" parentconcept="engage-01" argument="ARG0" />
        <mention id="written_th09.14" variable="d" concept="doctor" />
        <mention id="written_th09.15" variable="h" concept="he" />
        <mention id="written_th09.16" variable="h2" concept="he" />
        <mention id="written_th09.21" variable="d" concept="doctor" />
        <mention id="written_th09.27" variable="m" concept="man" />
        <mention id="written_th09.30" variable="h" concept="he" />
        <mention id="written_th09.35" variable="d" concept="doctor" />
        <mention id="written_th09.36" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_th09.2" variable="c" concept="crate" />
        <mention id="written_th09.9" variable="b" concept="box" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_th09.3" variable="a" concept="animal" />
        <mention id="written_th09.4" variable="s" concept="she" />
        <mention id="written_th09.16" variable="m" concept="mare" />
        <mention id="written_th09.17" variable="s2" concept="she" />
        <implicitrole id="written_th09.21" parentvariable="s2" parentconcept="saddle-01" argument="ARG1" />
        <mention id="written_th09.28" variable="s2" concept="something" />
        <mention id="written_th09.29" variable="s" concept="she" />
        <mention id="written_th09.30" variable="s" concept="she" />
        <mention id="written_th09.33" variable="p" concept="person" />
        <mention id="written_th09.34" variable="s2" concept="she" />
        <mention id="written_th09.36" variable="m" concept="mare" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_th09.5" variable="d" concept="doctor" />
        <mention id="written_th09.6" variable="t" concept="they" />
        <mention id="written_th09.7" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_th09.7" variable="w" concept="we" />
        <mention id="written_th09.8" variable="w" concept="we" />
        <mention id="written_th09.37" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_th09.10" variable="l" concept="lamp" />
        <mention id="written_th09.22" variable="l2" concept="lamp" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_th09.11" variable="p" concept="person" />
        <mention id="written_th09.21" variable="i" concept="i" />
        <mention id="written_th09.22" variable="y" concept="you" />
        <mention id="written_th09.22" variable="b" concept="boy" />
        <mention id="written_th09.27" variable="p" concept="person" />
        <mention id="written_th09.31" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_th09.13" variable="s" concept="start-01" />
        <mention id="written_th09.14" variable="d2" concept="do-02" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_th09.14" variable="c2" concept="call-07" />
        <mention id="written_th09.15" variable="h2" concept="habit" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_th09.17" variable="r" concept="rail" />
        <mention id="written_th09.29" variable="r" concept="rail" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_th09.19" variable="p" concept="person" />
        <mention id="written_th09.27" variable="w" concept="woman" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_th09.23" variable="c" concept="creek" />
        <mention id="written_th09.24" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_th09.24" variable="w" concept="we" />
        <mention id="written_th09.25" variable="t" concept="they" />
        <mention id="written_th09.26" variable="t2" concept="they" />
        <mention id="written_th09.28" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_th09.25" variable="m" concept="middle" />
        <mention id="written_th09.26" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_th09.32" variable="t" concept="twin" />
        <implicitrole id="written_th09.38" parentvariable="i" parentconcept="include-91" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_th09.33" variable="s3" concept="street" />
        <mention id="written_th09.34" variable="r" concept="route" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_th09.38" variable="p" concept="person" />
        <mention id="written_th09.39" variable="s2" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
