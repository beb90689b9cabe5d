<document>
  <sentences docid="written_tc08">
    <amr id="written_tc08.1" order="1" />
    <amr id="written_tc08.2" order="2" />
    <amr id="written_tc08.3" order="3" />
    <amr id="written_tc08.4" order="4" />
    <amr id="written_tc08.5" order="5" />
    <amr id="written_tc08.6" order="6" />
    <amr id="written_tc08.7" order="7" />
    <amr id="written_tc08.8" order="8" />
    <amr id="written_tc08.9" order="9" />
    <amr id="written_tc08.10" order="10" />
    <amr id="written_tc08.11" order="11" />
    <amr id="written_tc08.12" order="12" />
    <amr id="written_tc08.13" order="13" />
    <amr id="written_tc08.14" order="14" />
    <amr id="written_tc08.15" order="15" />
    <amr id="written_tc08.16" order="16" />
    <amr id="written_tc08.17" order="17" />
    <amr id="written_tc08.18" order="18" />
    <amr id="written_tc08.19" order="19" />
    <amr id="written_tc08.20" order="20" />
    <amr id="written_tc08.21" order="21" />
    <amr id="written_tc08.22" order="22" />
    <amr id="written_tc08.23" order="23" />
    <amr id="written_tc08.24" order="24" />
    <amr id="written_tc08.25" order="25" />
    <amr id="written_tc08.26" order="26" />
    <amr id="written_tc08.27" order="27" />
    <amr id="written_tc08.28" order="28" />
    <amr id="written_tc08.29" order="29" />
    <amr id="written_tc08.30" order="30" />
    <amr id="written_tc08.31" order="31" />
    <amr id="written_tc08.32" order="32" />
    <amr id="written_tc08.33" order="33" />
    <amr id="written_tc08.34" order="34" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_tc08.1" variable="b2" concept="bridge" />
        <implicitrole id="written_tc08.1" parentvariable="p" parentconcept="place-01" argument="ARG2" />
        <implicitrole id="written_tc08.1" parentvariable="c2" parentconcept="cross-02" argument="ARG1" />
        <mention id="written_tc08.6" variable="s" concept="structure" />
        <mention id="written_tc08.7" variable="i" concept="it" />
        <mention id="written_tc08.9" variable="b" concept="bridge" />
        <mention id="written_tc08.10" variable="i" concept="it" />
        <implicitrole id="written_tc08.14" parentvariable="c" parentconcept="cross-02" argument="ARG1" />
        <implicitrole id="written_tc08.15" parentvariable="c2" parentconcept="cross-02" argument="ARG1" />
        <implicitrole id="written_tc08.26" parentvariable="p2" parentconcept="pull-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_tc08.1" variable="c3" concept="city" />
        <mention id="written_tc08.8" variable="t" concept="town" />
        <mention id="written_tc08.24" variable="t" concept="town" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_tc08.1" variable="c" concept="council" />
        <implicitrole id="written_tc08.2" parentvariable="o" parentconcept="order-01" argument="ARG0" />
        <mention id="written_tc08.25" variable="c" concept="council" />
        <implicitrole id="written_tc08.26" parentvariable="r" parentconcept="report-01" argument="ARG2" />
        <implicitrole id="written_tc08.29" parentvariable="p" parentconcept="pardon-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_tc08.1" variable="s" concept="sentry" />
        <mention id="written_tc08.3" variable="s2" concept="soldier" />
        <mention id="written_tc08.4" variable="h" concept="he" />
        <implicitrole id="written_tc08.5" parentvariable="h2" parentconcept="have-rel-role-91" argument="ARG1" />
        <implicitrole id="written_tc08.5" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_tc08.17" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_tc08.1" variable="m" concept="mortar" />
        <mention id="written_tc08.2" variable="m" concept="mortar" />
        <mention id="written_tc08.19" variable="m" concept="mortar" />
        <mention id="written_tc08.20" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_tc08.2" variable="t3" concept="thing" />
        <mention id="written_tc08.4" variable="t" concept="thing" />
        <mention id="written_tc08.8" variable="p" concept="prohibit-01" />
        <mention id="written_tc08.19" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_tc08.3" variable="f" concept="ford" />
        <mention id="written_tc08.11" variable="f2" concept="ford" />
        <mention id="written_tc08.29" variable="f" concept="ford" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_tc08.4" variable="p" concept="person" />
        <mention id="written_tc08.5" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_tc08.5" variable="p" concept="person" />
        <mention id="written_tc08.13" variable="y" concept="you" />
        <mention id="written_tc08.14" variable="i" concept="i" />
        <mention id="written_tc08.16" variable="p" concept="person" />
        <mention id="written_tc08.17" variable="h" concept="he" />
        <mention id="written_tc08.18" variable="h" concept="he" />
        <mention id="written_tc08.21" variable="i" concept="i" />
        <mention id="written_tc08.22" variable="h" concept="he" />
        <mention id="written_tc08.23" variable="s2" concept="sentry" />
        <mention id="written_tc08.31" variable="p2" concept="person" />
        <mention id="written_tc08.32" variable="h" concept="he" />
        <mention id="written_tc08.33" variable="h" concept="he" />
        <mention id="written_tc08.34" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_tc08.7" variable="r" concept="river" />
        <mention id="written_tc08.12" variable="w" concept="water" />
        <mention id="written_tc08.33" variable="r" concept="river" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_tc08.8" variable="s" concept="scholar" />
        <mention id="written_tc08.27" variable="s" concept="scholar" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_tc08.11" variable="s" concept="school" />
        <mention id="written_tc08.27" variable="p" concept="party" />
        <mention id="written_tc08.28" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_tc08.12" variable="g" concept="girl" />
        <mention id="written_tc08.13" variable="i" concept="i" />
        <implicitrole id="written_tc08.13" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_tc08.14" variable="y" concept="you" />
        <mention id="written_tc08.19" variable="g" concept="girl" />
        <mention id="written_tc08.22" variable="s2" concept="she" />
        <mention id="written_tc08.23" variable="s3" concept="she" />
        <mention id="written_tc08.29" variable="c" concept="culprit" />
        <mention id="written_tc08.30" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_tc08.13" variable="p" concept="person" />
        <mention id="written_tc08.24" variable="m" concept="man" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_tc08.14" variable="p" concept="possible-01" />
        <implicitrole id="written_tc08.14" parentvariable="k" parentconcept="know-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_tc08.15" variable="p" concept="possible-01" />
        <mention id="written_tc08.16" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_tc08.17" variable="p" concept="paper" />
        <mention id="written_tc08.18" variable="i" concept="it" />
        <mention id="written_tc08.19" variable="i" concept="it" />
        <mention id="written_tc08.27" variable="d2" concept="document" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_tc08.22" variable="r" concept="run-02" />
        <mention id="written_tc08.24" variable="a2" concept="affair" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_tc08.25" variable="p" concept="person" />
        <mention id="written_tc08.26" variable="g" concept="gentleman" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_tc08.25" variable="m2" concept="masonry" />
        <mention id="written_tc08.26" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_tc08.27" variable="o" concept="or" />
        <implicitrole id="written_tc08.28" parentvariable="a2" parentconcept="agree-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_tc08.28" variable="a2" concept="agree-01" />
        <mention id="written_tc08.28" variable="e" concept="event" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_tc08.33" variable="w" concept="walk-01" />
        <mention id="written_tc08.34" variable="g" concept="go-02" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
