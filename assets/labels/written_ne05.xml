<document>
  <sentences docid="written_ne05">
    <amr id="written_ne05.1" order="1" />
    <amr id="written_ne05.2" order="2" />
    <amr id="written_ne05.3" order="3" />
    <amr id="written_ne05.4" order="4" />
    <amr id="written_ne05.5" order="5" />
    <amr id="written_ne05.6" order="6" />
    <amr id="written_ne05.7" order="7" />
    <amr id="written_ne05.8" order="8" />
    <amr id="written_ne05.9" order="9" />
    <amr id="written_ne05.10" order="10" />
    <amr id="written_ne05.11" order="11" />
    <amr id="written_ne05.12" order="12" />
    <amr id="written_ne05.13" order="13" />
    <amr id="written_ne05.14" order="14" />
    <amr id="written_ne05.15" order="15" />
    <amr id="written_ne05.16" order="16" />
    <amr id="written_ne05.17" order="17" />
    <amr id="written_ne05.18" order="18" />
    <amr id="written_ne05.19" order="19" />
    <amr id="written_ne05.20" order="20" />
    <amr id="written_ne05.21" order="21" />
    <amr id="written_ne05.22" order="22" />
    <amr id="written_ne05.23" order="23" />
    <amr id="written_ne05.24" order="24" />
    <amr id="written_ne05.25" order="25" />
    <amr id="written_ne05.26" order="26" />
    <amr id="written_ne05.27" order="27" />
    <amr id="written_ne05.28" order="28" />
    <amr id="written_ne05.29" order="29" />
    <amr id="written_ne05.30" order="30" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ne05.1" variable="y" concept="you" />
        <mention id="written_ne05.2" variable="y" concept="you" />
        <implicitrole id="written_ne05.4" parentvariable="a" parentconcept="adopt-01" argument="ARG0" />
        <mention id="written_ne05.5" variable="y" concept="you" />
        <mention id="written_ne05.6" variable="y" concept="you" />
        <implicitrole id="written_ne05.7" parentvariable="s" parentconcept="speak-01" argument="ARG0" />
        <mention id="written_ne05.8" variable="y" concept="you" />
        <mention id="written_ne05.9" variable="y" concept="you" />
        <mention id="written_ne05.11" variable="y" concept="you" />
        <mention id="written_ne05.12" variable="y" concept="you" />
        <mention id="written_ne05.14" variable="y" concept="you" />
        <implicitrole id="written_ne05.15" parentvariable="l2" parentconcept="let-01" argument="ARG0" />
        <mention id="written_ne05.16" variable="y" concept="you" />
        <mention id="written_ne05.17" variable="y" concept="you" />
        <implicitrole id="written_ne05.19" parentvariable="p" parentconcept="put-01" argument="ARG0" />
        <implicitrole id="written_ne05.19" parentvariable="f" parentconcept="feed-01" argument="ARG0" />
        <mention id="written_ne05.20" variable="y" concept="you" />
        <mention id="written_ne05.21" variable="y" concept="you" />
        <mention id="written_ne05.22" variable="y" concept="you" />
        <mention id="written_ne05.23" variable="y" concept="you" />
        <mention id="written_ne05.24" variable="y" concept="you" />
        <mention id="written_ne05.26" variable="y" concept="you" />
        <mention id="written_ne05.28" variable="y" concept="you" />
        <implicitrole id="written_ne05.29" parentvariable="t" parentconcept="throw-01" argument="ARG0" />
        <implicitrole id="written_ne05.29" parentvariable="s" parentconcept="separate-01" argument="ARG0" />
        <mention id="written_ne05.30" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ne05.1" variable="d" concept="dog" />
        <implicitrole id="written_ne05.4" parentvariable="a" parentconcept="adopt-01" argument="ARG1" />
        <mention id="written_ne05.5" variable="d" concept="dog" />
        <mention id="written_ne05.6" variable="h" concept="he" />
        <mention id="written_ne05.7" variable="h" concept="he" />
        <mention id="written_ne05.8" variable="h" concept="he" />
        <mention id="written_ne05.12" variable="n" concept="newcomer" />
        <mention id="written_ne05.16" variable="o" concept="one" />
        <mention id="written_ne05.20" variable="y2" concept="youngster" />
        <mention id="written_ne05.23" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ne05.1" variable="h" concept="home" />
        <mention id="written_ne05.8" variable="h2" concept="home" />
        <mention id="written_ne05.9" variable="h" concept="house" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ne05.2" variable="d" concept="dog" />
        <mention id="written_ne05.8" variable="d" concept="dog" />
        <mention id="written_ne05.14" variable="d" concept="dog" />
        <mention id="written_ne05.20" variable="d" concept="dog" />
        <mention id="written_ne05.22" variable="h" concept="he" />
        <mention id="written_ne05.23" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_ne05.5" variable="s" concept="shelter" />
        <implicitrole id="written_ne05.8" parentvariable="b" parentconcept="borrow-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_ne05.6" variable="s" concept="staff" />
        <mention id="written_ne05.7" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_ne05.9" variable="t" concept="toy" />
        <mention id="written_ne05.24" variable="t2" concept="toy" />
      </identchain>
      <identchain relationid="rel-7">
        <implicitrole id="written_ne05.10" parentvariable="m" parentconcept="meet-03" argument="ARG0" />
        <mention id="written_ne05.15" variable="a2" concept="animal" />
        <implicitrole id="written_ne05.15" parentvariable="c" parentconcept="call-02" argument="ARG1" />
        <implicitrole id="written_ne05.19" parentvariable="f" parentconcept="feed-01" argument="ARG2" />
        <implicitrole id="written_ne05.28" parentvariable="f" parentconcept="fight-01" argument="ARG0" />
        <mention id="written_ne05.29" variable="d" concept="dog" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_ne05.11" variable="p" concept="park" />
        <implicitrole id="written_ne05.12" parentvariable="a2" parentconcept="arrive-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_ne05.12" variable="p" concept="person" />
        <mention id="written_ne05.16" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_ne05.19" variable="g" concept="gate" />
        <mention id="written_ne05.24" variable="b" concept="barrier" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_ne05.20" variable="g" concept="growl-01" />
        <mention id="written_ne05.21" variable="t" concept="this" />
        <mention id="written_ne05.22" variable="g" concept="growl-01" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_ne05.26" variable="p" concept="person" />
        <mention id="written_ne05.26" variable="s2" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
