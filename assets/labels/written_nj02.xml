<document>
  <sentences docid="written_nj02">
    <amr id="written_nj02.1" order="1" />
    <amr id="written_nj02.2" order="2" />
    <amr id="written_nj02.3" order="3" />
    <amr id="written_nj02.4" order="4" />
    <amr id="written_nj02.5" order="5" />
    <amr id="written_nj02.6" order="6" />
    <amr id="written_nj02.7" order="7" />
    <amr id="written_nj02.8" order="8" />
    <amr id="written_nj02.9" order="9" />
    <amr id="written_nj02.10" order="10" />
    <amr id="written_nj02.11" order="11" />
    <amr id="written_nj02.12" order="12" />
    <amr id="written_nj02.13" order="13" />
    <amr id="written_nj02.14" order="14" />
    <amr id="written_nj02.15" order="15" />
    <amr id="written_nj02.16" order="16" />
    <amr id="written_nj02.17" order="17" />
    <amr id="written_nj02.18" order="18" />
    <amr id="written_nj02.19" order="19" />
    <amr id="written_nj02.20" order="20" />
    <amr id="written_nj02.21" order="21" />
    <amr id="written_nj02.22" order="22" />
    <amr id="written_nj02.23" order="23" />
    <amr id="written_nj02.24" order="24" />
    <amr id="written_nj02.25" order="25" />
    <amr id="written_nj02.26" order="26" />
    <amr id="written_nj02.27" order="27" />
    <amr id="written_nj02.28" order="28" />
    <amr id="written_nj02.29" order="29" />
    <amr id="written_nj02.30" order="30" />
    <amr id="written_nj02.31" order="31" />
    <amr id="written_nj02.32" order="32" />
    <amr id="written_nj02.33" order="33" />
    <amr id="written_nj02.34" order="34" />
    <amr id="written_nj02.35" order="35" />
    <amr id="written_nj02.36" order="36" />
    <amr id="written_nj02.37" order="37" />
    <amr id="written_nj02.38" order="38" />
    <amr id="written_nj02.39" order="39" />
    <amr id="written_nj02.40" order="40" />
    <amr id="written_nj02.41" order="41" />
    <amr id="written_nj02.42" order="42" />
    <amr id="written_nj02.43" order="43" />
    <amr id="written_nj02.44" order="44" />
    <amr id="written_nj02.45" order="45" />
    <amr id="written_nj02.46" order="46" />
    <amr id="written_nj02.47" order="47" />
    <amr id="written_nj02.48" order="48" />
    <amr id="written_nj02.49" order="49" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nj02.1" variable="y" concept="you" />
        <mention id="written_nj02.2" variable="y" concept="you" />
        <mention id="written_nj02.3" variable="y" concept="you" />
        <mention id="written_nj02.4" variable="y" concept="you" />
        <mention id="written_nj02.5" variable="y" concept="you" />
        <mention id="written_nj02.5" variable="y2" concept="you" />
        <mention id="written_nj02.6" variable="y" concept="you" />
        <mention id="written_nj02.9" variable="y" concept="you" />
        <mention id="written_nj02.9" variable="y2" concept="you" />
        <implicitrole id="written_nj02.10" parentvariable="c" parentconcept="call-02" argument="ARG0" />
        <implicitrole id="written_nj02.11" parentvariable="t" parentconcept="thank-01" argument="ARG0" />
        <implicitrole id="written_nj02.11" parentvariable="t2" parentconcept="tell-01" argument="ARG2" />
        <mention id="written_nj02.13" variable="y" concept="you" />
        <mention id="written_nj02.15" variable="y" concept="you" />
        <mention id="written_nj02.16" variable="y" concept="you" />
        <implicitrole id="written_nj02.17" parentvariable="r" parentconcept="read-01" argument="ARG0" />
        <mention id="written_nj02.18" variable="y" concept="you" />
        <implicitrole id="written_nj02.19" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <implicitrole id="written_nj02.20" parentvariable="w" parentconcept="work-out-02" argument="ARG0" />
        <mention id="written_nj02.21" variable="y" concept="you" />
        <mention id="written_nj02.21" variable="y2" concept="you" />
        <mention id="written_nj02.24" variable="y" concept="you" />
        <mention id="written_nj02.24" variable="y2" concept="you" />
        <mention id="written_nj02.25" variable="y" concept="you" />
        <implicitrole id="written_nj02.27" parentvariable="c" parentconcept="converse-01" argument="ARG0" />
        <mention id="written_nj02.28" variable="y" concept="you" />
        <mention id="written_nj02.30" variable="y" concept="you" />
        <mention id="written_nj02.30" variable="i" concept="i" />
        <mention id="written_nj02.31" variable="y" concept="you" />
        <implicitrole id="written_nj02.32" parentvariable="a2" parentconcept="admit-01" argument="ARG0" />
        <mention id="written_nj02.33" variable="y" concept="you" />
        <mention id="written_nj02.33" variable="y2" concept="you" />
        <implicitrole id="written_nj02.33" parentvariable="l" parentconcept="list-01" argument="ARG0" />
        <mention id="written_nj02.35" variable="y" concept="you" />
        <mention id="written_nj02.37" variable="y" concept="you" />
        <mention id="written_nj02.41" variable="y" concept="you" />
        <implicitrole id="written_nj02.41" parentvariable="a2" parentconcept="agree-01" argument="ARG0" />
        <mention id="written_nj02.43" variable="y" concept="you" />
        <mention id="written_nj02.44" variable="y" concept="you" />
        <mention id="written_nj02.47" variable="y" concept="you" />
        <mention id="written_nj02.48" variable="y" concept="you" />
        <mention id="written_nj02.49" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nj02.1" variable="p" concept="person" />
        <mention id="written_nj02.2" variable="h" concept="he" />
        <mention id="written_nj02.3" variable="h" concept="he" />
        <implicitrole id="written_nj02.5" parentvariable="s2" parentconcept="say-01" argument="ARG2" />
        <mention id="written_nj02.6" variable="p" concept="person" />
        <mention id="written_nj02.7" variable="h" concept="he" />
        <mention id="written_nj02.8" variable="h" concept="he" />
        <mention id="written_nj02.14" variable="m" concept="man" />
        <mention id="written_nj02.16" variable="p2" concept="person" />
        <implicitrole id="written_nj02.18" parentvariable="v" parentconcept="visit-01" argument="ARG1" />
        <mention id="written_nj02.19" variable="p" concept="person" />
        <mention id="written_nj02.21" variable="p2" concept="person" />
        <mention id="written_nj02.22" variable="h" concept="he" />
        <mention id="written_nj02.25" variable="h" concept="he" />
        <implicitrole id="written_nj02.27" parentvariable="c" parentconcept="converse-01" argument="ARG2" />
        <mention id="written_nj02.28" variable="h2" concept="he" />
        <mention id="written_nj02.30" variable="y2" concept="you" />
        <implicitrole id="written_nj02.30" parentvariable="t2" parentconcept="turn-01" argument="ARG0" />
        <mention id="written_nj02.31" variable="h" concept="he" />
        <mention id="written_nj02.33" variable="h" concept="he" />
        <implicitrole id="written_nj02.33" parentvariable="a3" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_nj02.34" variable="h" concept="he" />
        <mention id="written_nj02.34" variable="h2" concept="he" />
        <implicitrole id="written_nj02.35" parentvariable="a2" parentconcept="accept-01" argument="ARG0" />
        <mention id="written_nj02.36" variable="h" concept="he" />
        <mention id="written_nj02.37" variable="h2" concept="he" />
        <mention id="written_nj02.38" variable="h" concept="he" />
        <mention id="written_nj02.39" variable="h" concept="he" />
        <mention id="written_nj02.40" variable="h" concept="he" />
        <implicitrole id="written_nj02.40" parentvariable="t" parentconcept="test-01" argument="ARG1" />
        <mention id="written_nj02.41" variable="h" concept="he" />
        <implicitrole id="written_nj02.43" parentvariable="h" parentconcept="help-01" argument="ARG2" />
        <mention id="written_nj02.44" variable="p" concept="person" />
        <implicitrole id="written_nj02.45" parentvariable="g" parentconcept="give-01" argument="ARG0" />
        <implicitrole id="written_nj02.45" parentvariable="h2" parentconcept="hurt-01" argument="ARG1" />
        <implicitrole id="written_nj02.45" parentvariable="h3" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_nj02.47" variable="h2" concept="he" />
        <mention id="written_nj02.48" variable="h" concept="he" />
        <mention id="written_nj02.49" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nj02.1" variable="t2" concept="talk-01" />
        <mention id="written_nj02.27" variable="c" concept="converse-01" />
        <mention id="written_nj02.29" variable="t" concept="talk-01" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nj02.1" variable="d" concept="drive-01" />
        <implicitrole id="written_nj02.34" parentvariable="q" parentconcept="quit-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nj02.2" variable="c" concept="car" />
        <mention id="written_nj02.22" variable="c" concept="car" />
        <implicitrole id="written_nj02.25" parentvariable="r" parentconcept="repair-01" argument="ARG1" />
        <mention id="written_nj02.44" variable="v" concept="vehicle" />
        <mention id="written_nj02.45" variable="i" concept="it" />
        <implicitrole id="written_nj02.45" parentvariable="s" parentconcept="sell-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nj02.2" variable="p4" concept="person" />
        <mention id="written_nj02.10" variable="n" concept="neighbor" />
        <mention id="written_nj02.11" variable="s" concept="she" />
        <implicitrole id="written_nj02.12" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_nj02.13" variable="s" concept="she" />
        <implicitrole id="written_nj02.13" parentvariable="p" parentconcept="promise-01" argument="ARG1" />
        <mention id="written_nj02.14" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nj02.2" variable="r" concept="run-01" />
        <mention id="written_nj02.12" variable="i" concept="incident" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nj02.4" variable="p" concept="person" />
        <mention id="written_nj02.15" variable="p" concept="person" />
        <mention id="written_nj02.16" variable="h" concept="he" />
        <mention id="written_nj02.17" variable="h" concept="he" />
        <mention id="written_nj02.18" variable="h" concept="he" />
        <mention id="written_nj02.18" variable="h2" concept="he" />
        <mention id="written_nj02.43" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nj02.4" variable="h" concept="have-03" />
        <mention id="written_nj02.4" variable="a4" concept="arrangement" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nj02.5" variable="r" concept="ride-01" />
        <mention id="written_nj02.6" variable="t" concept="take-01" />
        <mention id="written_nj02.7" variable="t" concept="trip-03" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nj02.9" variable="n" concept="notebook" />
        <mention id="written_nj02.13" variable="n" concept="note" />
        <mention id="written_nj02.17" variable="n" concept="notebook" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nj02.19" variable="y" concept="you" />
        <mention id="written_nj02.29" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nj02.21" variable="p" concept="place" />
        <mention id="written_nj02.22" variable="e" concept="each" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nj02.23" variable="v" concept="van" />
        <mention id="written_nj02.24" variable="s" concept="service" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nj02.25" variable="t2" concept="thing" />
        <mention id="written_nj02.26" variable="s" concept="sum" />
        <mention id="written_nj02.33" variable="f" concept="figure" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nj02.31" variable="a3" concept="awful" />
        <mention id="written_nj02.32" variable="t2" concept="this" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_nj02.34" variable="s2" concept="stop-01" />
        <mention id="written_nj02.35" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_nj02.36" variable="p" concept="person" />
        <mention id="written_nj02.37" variable="s" concept="she" />
        <implicitrole id="written_nj02.38" parentvariable="s" parentconcept="send-01" argument="ARG2" />
        <implicitrole id="written_nj02.38" parentvariable="a2" parentconcept="appointment-02" argument="ARG0" />
        <mention id="written_nj02.39" variable="s" concept="she" />
        <mention id="written_nj02.40" variable="s" concept="she" />
        <mention id="written_nj02.49" variable="d" concept="doctor" />
      </identchain>
      <identchain relationid="rel-18">
        <implicitrole id="written_nj02.37" parentvariable="w" parentconcept="write-01" argument="ARG1" />
        <mention id="written_nj02.38" variable="l" concept="letter" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_nj02.40" variable="t" concept="test-01" />
        <implicitrole id="written_nj02.41" parentvariable="r" parentconcept="result-01" argument="ARG1" />
        <implicitrole id="written_nj02.41" parentvariable="p" parentconcept="pass-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
