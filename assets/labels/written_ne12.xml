<document>
  <sentences docid="written_ne12">
    <amr id="written_ne12.1" order="1" />
    <amr id="written_ne12.2" order="2" />
    <amr id="written_ne12.3" order="3" />
    <amr id="written_ne12.4" order="4" />
    <amr id="written_ne12.5" order="5" />
    <amr id="written_ne12.6" order="6" />
    <amr id="written_ne12.7" order="7" />
    <amr id="written_ne12.8" order="8" />
    <amr id="written_ne12.9" order="9" />
    <amr id="written_ne12.10" order="10" />
    <amr id="written_ne12.11" order="11" />
    <amr id="written_ne12.12" order="12" />
    <amr id="written_ne12.13" order="13" />
    <amr id="written_ne12.14" order="14" />
    <amr id="written_ne12.15" order="15" />
    <amr id="written_ne12.16" order="16" />
    <amr id="written_ne12.17" order="17" />
    <amr id="written_ne12.18" order="18" />
    <amr id="written_ne12.19" order="19" />
    <amr id="written_ne12.20" order="20" />
    <amr id="written_ne12.21" order="21" />
    <amr id="written_ne12.22" order="22" />
    <amr id="written_ne12.23" order="23" />
    <amr id="written_ne12.24" order="24" />
    <amr id="written_ne12.25" order="25" />
    <amr id="written_ne12.26" order="26" />
    <amr id="written_ne12.27" order="27" />
    <amr id="written_ne12.28" order="28" />
    <amr id="written_ne12.29" order="29" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ne12.1" variable="c" concept="car" />
        <mention id="written_ne12.5" variable="c2" concept="car" />
        <implicitrole id="written_ne12.20" parentvariable="g" parentconcept="get-05" argument="ARG2" />
        <implicitrole id="written_ne12.20" parentvariable="t" parentconcept="try-01" argument="ARG1" />
        <implicitrole id="written_ne12.23" parentvariable="d" parentconcept="drive-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ne12.1" variable="s" concept="start-01" />
        <mention id="written_ne12.16" variable="i2" concept="it" />
        <mention id="written_ne12.28" variable="p3" concept="procedure" />
        <implicitrole id="written_ne12.29" parentvariable="b4" parentconcept="begin-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ne12.2" variable="y" concept="you" />
        <mention id="written_ne12.2" variable="y2" concept="you" />
        <mention id="written_ne12.3" variable="y" concept="you" />
        <mention id="written_ne12.5" variable="y" concept="you" />
        <mention id="written_ne12.5" variable="y2" concept="you" />
        <mention id="written_ne12.6" variable="y" concept="you" />
        <mention id="written_ne12.7" variable="y" concept="you" />
        <implicitrole id="written_ne12.8" parentvariable="s2" parentconcept="send-02" argument="ARG0" />
        <implicitrole id="written_ne12.9" parentvariable="u" parentconcept="uncoil-01" argument="ARG0" />
        <implicitrole id="written_ne12.9" parentvariable="l" parentconcept="lay-01" argument="ARG0" />
        <mention id="written_ne12.11" variable="y" concept="you" />
        <mention id="written_ne12.12" variable="y" concept="you" />
        <implicitrole id="written_ne12.13" parentvariable="a2" parentconcept="attach-01" argument="ARG0" />
        <implicitrole id="written_ne12.13" parentvariable="p2" parentconcept="put-01" argument="ARG0" />
        <mention id="written_ne12.14" variable="y" concept="you" />
        <mention id="written_ne12.14" variable="y2" concept="you" />
        <mention id="written_ne12.15" variable="y" concept="you" />
        <mention id="written_ne12.16" variable="y" concept="you" />
        <mention id="written_ne12.19" variable="y" concept="you" />
        <mention id="written_ne12.20" variable="y" concept="you" />
        <mention id="written_ne12.20" variable="y2" concept="you" />
        <implicitrole id="written_ne12.21" parentvariable="l" parentconcept="leave-14" argument="ARG0" />
        <implicitrole id="written_ne12.21" parentvariable="r2" parentconcept="remove-01" argument="ARG0" />
        <implicitrole id="written_ne12.22" parentvariable="a3" parentconcept="attempt-01" argument="ARG0" />
        <mention id="written_ne12.23" variable="y" concept="you" />
        <mention id="written_ne12.25" variable="y" concept="you" />
        <mention id="written_ne12.26" variable="y" concept="you" />
        <implicitrole id="written_ne12.26" parentvariable="o" parentconcept="offer-01" argument="ARG0" />
        <mention id="written_ne12.28" variable="y" concept="you" />
        <mention id="written_ne12.29" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ne12.2" variable="b" concept="battery" />
        <mention id="written_ne12.7" variable="b" concept="battery" />
        <mention id="written_ne12.8" variable="i" concept="it" />
        <mention id="written_ne12.11" variable="b" concept="battery" />
        <mention id="written_ne12.15" variable="b" concept="battery" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_ne12.3" variable="s" concept="set" />
        <mention id="written_ne12.9" variable="c" concept="cable" />
        <mention id="written_ne12.21" variable="c2" concept="cable" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_ne12.3" variable="p" concept="person" />
        <mention id="written_ne12.5" variable="p2" concept="person" />
        <mention id="written_ne12.6" variable="h2" concept="he" />
        <mention id="written_ne12.8" variable="m" concept="man" />
        <mention id="written_ne12.16" variable="p2" concept="person" />
        <mention id="written_ne12.19" variable="h" concept="he" />
        <mention id="written_ne12.26" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_ne12.5" variable="c" concept="car" />
        <implicitrole id="written_ne12.5" parentvariable="p" parentconcept="park-01" argument="ARG1" />
        <mention id="written_ne12.19" variable="c" concept="car" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_ne12.11" variable="t" concept="terminal" />
        <mention id="written_ne12.12" variable="t" concept="terminal" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_ne12.12" variable="s2" concept="sign" />
        <implicitrole id="written_ne12.12" parentvariable="s" parentconcept="see-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_ne12.14" variable="c" concept="clamp-01" />
        <mention id="written_ne12.15" variable="i" concept="it" />
        <mention id="written_ne12.15" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_ne12.14" variable="f" concept="fasten-01" />
        <mention id="written_ne12.15" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_ne12.14" variable="e" concept="engine" />
        <mention id="written_ne12.21" variable="e" concept="engine" />
        <mention id="written_ne12.22" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_ne12.16" variable="p3" concept="person" />
        <mention id="written_ne12.17" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_ne12.16" variable="d" concept="do-02" />
        <mention id="written_ne12.17" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_ne12.17" variable="h2" concept="hydrogen" />
        <mention id="written_ne12.17" variable="g2" concept="gas" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_ne12.26" variable="o" concept="offer-01" />
        <implicitrole id="written_ne12.26" parentvariable="r2" parentconcept="refuse-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
