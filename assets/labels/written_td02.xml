<document>
  <sentences docid="written_td02">
    <amr id="written_td02.1" order="1" />
    <amr id="written_td02.2" order="2" />
    <amr id="written_td02.3" order="3" />
    <amr id="written_td02.4" order="4" />
    <amr id="written_td02.5" order="5" />
    <amr id="written_td02.6" order="6" />
    <amr id="written_td02.7" order="7" />
    <amr id="written_td02.8" order="8" />
    <amr id="written_td02.9" order="9" />
    <amr id="written_td02.10" order="10" />
    <amr id="written_td02.11" order="11" />
    <amr id="written_td02.12" order="12" />
    <amr id="written_td02.13" order="13" />
    <amr id="written_td02.14" order="14" />
    <amr id="written_td02.15" order="15" />
    <amr id="written_td02.16" order="16" />
    <amr id="written_td02.17" order="17" />
    <amr id="written_td02.18" order="18" />
    <amr id="written_td02.19" order="19" />
    <amr id="written_td02.20" order="20" />
    <amr id="written_td02.21" order="21" />
    <amr id="written_td02.22" order="22" />
    <amr id="written_td02.23" order="23" />
    <amr id="written_td02.24" order="24" />
    <amr id="written_td02.25" order="25" />
    <amr id="written_td02.26" order="26" />
    <amr id="written_td02.27" order="27" />
    <amr id="written_td02.28" order="28" />
    <amr id="written_td02.29" order="29" />
    <amr id="written_td02.30" order="30" />
    <amr id="written_td02.31" order="31" />
    <amr id="written_td02.32" order="32" />
    <amr id="written_td02.33" order="33" />
    <amr id="written_td02.34" order="34" />
    <amr id="written_td02.35" order="35" />
    <amr id="written_td02.36" order="36" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_td02.1" variable="p" concept="person" />
        <mention id="written_td02.2" variable="s" concept="she" />
        <mention id="written_td02.32" variable="p" concept="person" />
        <mention id="written_td02.33" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_td02.1" variable="p2" concept="pot" />
        <implicitrole id="written_td02.1" parentvariable="g" parentconcept="give-01" argument="ARG1" />
        <implicitrole id="written_td02.2" parentvariable="t" parentconcept="thank-01" argument="ARG2" />
        <mention id="written_td02.3" variable="p" concept="pot" />
        <mention id="written_td02.4" variable="i" concept="it" />
        <mention id="written_td02.9" variable="p2" concept="present" />
        <mention id="written_td02.12" variable="j" concept="jar" />
        <implicitrole id="written_td02.12" parentvariable="w2" parentconcept="want-01" argument="ARG1" />
        <mention id="written_td02.15" variable="i" concept="it" />
        <mention id="written_td02.16" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_td02.1" variable="j" concept="jam" />
        <mention id="written_td02.8" variable="j" concept="jam" />
        <mention id="written_td02.10" variable="i2" concept="it" />
        <mention id="written_td02.11" variable="i" concept="it" />
        <mention id="written_td02.12" variable="i2" concept="it" />
        <mention id="written_td02.23" variable="d2" concept="delicacy" />
        <mention id="written_td02.26" variable="s" concept="stuff" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_td02.1" variable="n" concept="notary" />
        <mention id="written_td02.14" variable="n2" concept="notary" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_td02.1" variable="p3" concept="person" />
        <mention id="written_td02.2" variable="l" concept="lady" />
        <mention id="written_td02.35" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_td02.1" variable="d" concept="doctor" />
        <mention id="written_td02.20" variable="d" concept="doctor" />
        <implicitrole id="written_td02.21" parentvariable="f" parentconcept="forecast-01" argument="ARG0" />
        <mention id="written_td02.35" variable="d" concept="doctor" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_td02.2" variable="p2" concept="person" />
        <mention id="written_td02.15" variable="p" concept="person" />
        <mention id="written_td02.15" variable="i2" concept="i" />
        <mention id="written_td02.16" variable="i" concept="i" />
        <mention id="written_td02.17" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_td02.2" variable="p3" concept="person" />
        <mention id="written_td02.15" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_td02.3" variable="c2" concept="city" />
        <mention id="written_td02.14" variable="t" concept="town" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_td02.5" variable="s" concept="system" />
        <mention id="written_td02.6" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_td02.6" variable="s3" concept="schoolmaster" />
        <mention id="written_td02.7" variable="m" concept="man" />
        <mention id="written_td02.8" variable="h2" concept="he" />
        <mention id="written_td02.9" variable="h" concept="he" />
        <implicitrole id="written_td02.9" parentvariable="c" parentconcept="come-01" argument="ARG1" />
        <implicitrole id="written_td02.9" parentvariable="p" parentconcept="please-01" argument="ARG1" />
        <mention id="written_td02.10" variable="i" concept="i" />
        <mention id="written_td02.11" variable="y" concept="you" />
        <mention id="written_td02.12" variable="i" concept="i" />
        <implicitrole id="written_td02.12" parentvariable="w" parentconcept="wash-01" argument="ARG0" />
        <mention id="written_td02.20" variable="c2" concept="culprit" />
        <mention id="written_td02.22" variable="f" concept="fellow" />
        <mention id="written_td02.23" variable="h" concept="he" />
        <mention id="written_td02.24" variable="h" concept="he" />
        <mention id="written_td02.25" variable="h" concept="he" />
        <mention id="written_td02.27" variable="h" concept="he" />
        <mention id="written_td02.28" variable="h3" concept="he" />
        <implicitrole id="written_td02.29" parentvariable="m" parentconcept="marry-01" argument="ARG1" />
        <mention id="written_td02.31" variable="b2" concept="bridegroom" />
        <mention id="written_td02.34" variable="p2" concept="person" />
        <mention id="written_td02.36" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_td02.8" variable="p" concept="person" />
        <mention id="written_td02.9" variable="s" concept="she" />
        <mention id="written_td02.10" variable="m3" concept="madame" />
        <mention id="written_td02.12" variable="y" concept="you" />
        <mention id="written_td02.13" variable="w" concept="woman" />
        <mention id="written_td02.23" variable="w" concept="widow" />
        <mention id="written_td02.25" variable="p" concept="person" />
        <implicitrole id="written_td02.25" parentvariable="t" parentconcept="tell-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_td02.8" variable="p2" concept="person" />
        <mention id="written_td02.23" variable="p" concept="person" />
        <mention id="written_td02.24" variable="g" concept="girl" />
        <mention id="written_td02.25" variable="s2" concept="she" />
        <mention id="written_td02.26" variable="i" concept="i" />
        <mention id="written_td02.27" variable="i" concept="i" />
        <mention id="written_td02.28" variable="y" concept="you" />
        <implicitrole id="written_td02.29" parentvariable="m" parentconcept="marry-01" argument="ARG2" />
        <mention id="written_td02.34" variable="b" concept="bride" />
        <mention id="written_td02.35" variable="s" concept="she" />
        <mention id="written_td02.36" variable="s" concept="she" />
        <mention id="written_td02.36" variable="s4" concept="she" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_td02.9" variable="p" concept="please-01" />
        <mention id="written_td02.10" variable="s2" concept="so" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_td02.10" variable="m4" concept="manage-01" />
        <mention id="written_td02.11" variable="m2" concept="manage-01" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_td02.14" variable="l" concept="lady" />
        <mention id="written_td02.18" variable="w" concept="we" />
        <implicitrole id="written_td02.20" parentvariable="c" parentconcept="consult-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_td02.16" variable="c" concept="canon" />
        <mention id="written_td02.17" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_td02.20" variable="o" concept="opine-01" />
        <mention id="written_td02.21" variable="f" concept="forecast-01" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_td02.26" variable="b" concept="boil-01" />
        <mention id="written_td02.27" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_td02.29" variable="m" concept="marry-01" />
        <implicitrole id="written_td02.29" parentvariable="p" parentconcept="present-02" argument="ARG2" />
        <implicitrole id="written_td02.32" parentvariable="c" parentconcept="come-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_td02.32" variable="p2" concept="parcel" />
        <mention id="written_td02.33" variable="p" concept="pot" />
        <mention id="written_td02.34" variable="t" concept="treasure" />
        <mention id="written_td02.35" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
