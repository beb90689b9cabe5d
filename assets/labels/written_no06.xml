<document>
  <sentences docid="written_no06">
    <amr id="written_no06.1" order="1" />
    <amr id="written_no06.2" order="2" />
    <amr id="written_no06.3" order="3" />
    <amr id="written_no06.4" order="4" />
    <amr id="written_no06.5" order="5" />
    <amr id="written_no06.6" order="6" />
    <amr id="written_no06.7" order="7" />
    <amr id="written_no06.8" order="8" />
    <amr id="written_no06.9" order="9" />
    <amr id="written_no06.10" order="10" />
    <amr id="written_no06.11" order="11" />
    <amr id="written_no06.12" order="12" />
    <amr id="written_no06.13" order="13" />
    <amr id="written_no06.14" order="14" />
    <amr id="written_no06.15" order="15" />
    <amr id="written_no06.16" order="16" />
    <amr id="written_no06.17" order="17" />
    <amr id="written_no06.18" order="18" />
    <amr id="written_no06.19" order="19" />
    <amr id="written_no06.20" order="20" />
    <amr id="written_no06.21" order="21" />
    <amr id="written_no06.22" order="22" />
    <amr id="written_no06.23" order="23" />
    <amr id="written_no06.24" order="24" />
    <amr id="written_no06.25" order="25" />
    <amr id="written_no06.26" order="26" />
    <amr id="written_no06.27" order="27" />
    <amr id="written_no06.28" order="28" />
    <amr id="written_no06.29" order="29" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_no06.1" variable="c" concept="cyberattack" />
        <mention id="written_no06.4" variable="i" concept="intrude-01" />
        <mention id="written_no06.24" variable="e" concept="episode" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_no06.1" variable="t" concept="terminal" />
        <implicitrole id="written_no06.2" parentvariable="o" parentconcept="operate-01" argument="ARG1" />
        <mention id="written_no06.24" variable="t" concept="terminal" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_no06.1" variable="c2" concept="city" />
        <mention id="written_no06.11" variable="p" concept="port" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_no06.1" variable="s3" concept="ship" />
        <mention id="written_no06.28" variable="v" concept="vessel" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_no06.2" variable="c" concept="company" />
        <implicitrole id="written_no06.5" parentvariable="p2" parentconcept="pay-01" argument="ARG0" />
        <mention id="written_no06.6" variable="c" concept="company" />
        <mention id="written_no06.7" variable="i" concept="it" />
        <mention id="written_no06.21" variable="c2" concept="company" />
        <implicitrole id="written_no06.23" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <implicitrole id="written_no06.23" parentvariable="a2" parentconcept="adopt-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_no06.2" variable="p" concept="person" />
        <mention id="written_no06.4" variable="g" concept="gang" />
        <mention id="written_no06.5" variable="i" concept="it" />
        <implicitrole id="written_no06.5" parentvariable="p2" parentconcept="pay-01" argument="ARG2" />
        <implicitrole id="written_no06.6" parentvariable="n2" parentconcept="negotiate-01" argument="ARG1" />
        <mention id="written_no06.8" variable="p" concept="person" />
        <mention id="written_no06.18" variable="p3" concept="person" />
        <mention id="written_no06.20" variable="t" concept="they" />
        <mention id="written_no06.26" variable="c" concept="company" />
        <mention id="written_no06.27" variable="g" concept="group" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_no06.2" variable="s2" concept="system" />
        <mention id="written_no06.3" variable="i2" concept="it" />
        <implicitrole id="written_no06.18" parentvariable="g3" parentconcept="get-05" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_no06.3" variable="y" concept="yard" />
        <mention id="written_no06.17" variable="y" concept="yard" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_no06.4" variable="m" concept="monetary-quantity" />
        <mention id="written_no06.5" variable="r2" concept="ransom" />
        <implicitrole id="written_no06.7" parentvariable="p2" parentconcept="pay-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_no06.7" variable="p" concept="person" />
        <mention id="written_no06.8" variable="h" concept="he" />
        <mention id="written_no06.25" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_no06.9" variable="b" concept="bill" />
        <mention id="written_no06.10" variable="m" concept="measure" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_no06.15" variable="p" concept="person" />
        <mention id="written_no06.16" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_no06.15" variable="i" concept="i" />
        <mention id="written_no06.16" variable="i3" concept="it" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_no06.18" variable="p" concept="person" />
        <mention id="written_no06.20" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_no06.18" variable="a2" concept="account" />
        <mention id="written_no06.19" variable="a" concept="account" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_no06.18" variable="a3" concept="about" />
        <mention id="written_no06.20" variable="t2" concept="time" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_no06.21" variable="a2" concept="audit-01" />
        <mention id="written_no06.22" variable="r" concept="report-01" />
        <mention id="written_no06.23" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_no06.21" variable="k" concept="keep-01" />
        <mention id="written_no06.22" variable="d2" concept="do-02" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_no06.24" variable="l2" concept="lease" />
        <mention id="written_no06.25" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_no06.24" variable="s" concept="say-01" />
        <implicitrole id="written_no06.25" parentvariable="r" parentconcept="reply-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_no06.28" variable="c" concept="city" />
        <mention id="written_no06.29" variable="h2" concept="harbour" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
