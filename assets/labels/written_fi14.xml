<document>
  <sentences docid="written_fi14">
    <amr id="written_fi14.1" order="1" speaker="Rhonda" />
    <amr id="written_fi14.2" order="2" speaker="Rhonda" />
    <amr id="written_fi14.3" order="3" speaker="Rhonda" />
    <amr id="written_fi14.4" order="4" speaker="Rhonda" />
    <amr id="written_fi14.5" order="5" speaker="Rhonda" />
    <amr id="written_fi14.6" order="6" speaker="oldmarine" />
    <amr id="written_fi14.7" order="7" speaker="oldmarine" />
    <amr id="written_fi14.8" order="8" speaker="Pilar" />
    <amr id="written_fi14.9" order="9" speaker="Pilar" />
    <amr id="written_fi14.10" order="10" speaker="Rhonda" />
    <amr id="written_fi14.11" order="11" speaker="Pilar" />
    <amr id="written_fi14.12" order="12" speaker="Pilar" />
    <amr id="written_fi14.13" order="13" speaker="oldmarine" />
    <amr id="written_fi14.14" order="14" speaker="oldmarine" />
    <amr id="written_fi14.15" order="15" speaker="oldmarine" />
    <amr id="written_fi14.16" order="16" speaker="Rhonda" />
    <amr id="written_fi14.17" order="17" speaker="Pilar" />
    <amr id="written_fi14.18" order="18" speaker="Pilar" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fi14.1" variable="p" concept="person" />
        <mention id="written_fi14.2" variable="p" concept="person" />
        <mention id="written_fi14.9" variable="s" concept="she" />
        <mention id="written_fi14.10" variable="s2" concept="she" />
        <mention id="written_fi14.14" variable="p2" concept="person" />
        <mention id="written_fi14.16" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fi14.1" variable="p2" concept="person" />
        <implicitrole id="written_fi14.1" parentvariable="p3" parentconcept="play-01" argument="ARG0" />
        <implicitrole id="written_fi14.1" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_fi14.2" variable="p3" concept="person" />
        <mention id="written_fi14.3" variable="g" concept="girl" />
        <mention id="written_fi14.4" variable="c2" concept="child" />
        <mention id="written_fi14.14" variable="k" concept="kid" />
        <implicitrole id="written_fi14.14" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_fi14.15" variable="g" concept="girl" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fi14.1" variable="p4" concept="park" />
        <mention id="written_fi14.2" variable="p4" concept="playground" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fi14.1" variable="l" concept="let-01" />
        <mention id="written_fi14.8" variable="i" concept="it" />
        <implicitrole id="written_fi14.9" parentvariable="f" parentconcept="fine-04" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fi14.2" variable="p2" concept="police" />
        <implicitrole id="written_fi14.2" parentvariable="j" parentconcept="jail-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fi14.2" variable="r" concept="restaurant" />
        <mention id="written_fi14.16" variable="r" concept="restaurant" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fi14.4" variable="p" concept="person" />
        <mention id="written_fi14.12" variable="w" concept="woman" />
        <mention id="written_fi14.14" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fi14.4" variable="c" concept="call-02" />
        <mention id="written_fi14.12" variable="c" concept="call-02" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fi14.5" variable="i" concept="i" />
        <mention id="written_fi14.18" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fi14.6" variable="i" concept="i" />
        <mention id="written_fi14.7" variable="i" concept="i" />
        <mention id="written_fi14.13" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fi14.6" variable="p" concept="person" />
        <mention id="written_fi14.7" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fi14.9" variable="i" concept="i" />
        <mention id="written_fi14.10" variable="p" concept="person" />
        <mention id="written_fi14.11" variable="i" concept="i" />
        <mention id="written_fi14.12" variable="i" concept="i" />
        <mention id="written_fi14.18" variable="i" concept="i" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
