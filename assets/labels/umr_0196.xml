<document>
  <sentences docid="umr_0196">
    <amr id="umr_0196.wb.eng_0015.1" order="1" />
    <amr id="umr_0196.wb.eng_0015.2" order="2" />
    <amr id="umr_0196.wb.eng_0015.3" order="3" />
    <amr id="umr_0196.wb.eng_0015.4" order="4" />
    <amr id="umr_0196.wb.eng_0015.5" order="5" />
    <amr id="umr_0196.wb.eng_0015.6" order="6" />
    <amr id="umr_0196.wb.eng_0015.7" order="7" />
    <amr id="umr_0196.wb.eng_0015.8" order="8" />
    <amr id="umr_0196.wb.eng_0015.9" order="9" />
    <amr id="umr_0196.wb.eng_0015.10" order="10" />
    <amr id="umr_0196.wb.eng_0015.11" order="11" />
    <amr id="umr_0196.wb.eng_0015.12" order="12" />
    <amr id="umr_0196.wb.eng_0015.13" order="13" />
    <amr id="umr_0196.wb.eng_0015.14" order="14" />
    <amr id="umr_0196.wb.eng_0015.15" order="15" />
    <amr id="umr_0196.wb.eng_0015.16" order="16" />
    <amr id="umr_0196.wb.eng_0015.17" order="17" />
    <amr id="umr_0196.wb.eng_0015.18" order="18" />
    <amr id="umr_0196.wb.eng_0015.19" order="19" />
    <amr id="umr_0196.wb.eng_0015.20" order="20" />
    <amr id="umr_0196.wb.eng_0015.21" order="21" />
    <amr id="umr_0196.wb.eng_0015.22" order="22" />
    <amr id="umr_0196.wb.eng_0015.23" order="23" />
    <amr id="umr_0196.wb.eng_0015.24" order="24" />
    <amr id="umr_0196.wb.eng_0015.25" order="25" />
    <amr id="umr_0196.wb.eng_0015.26" order="26" />
    <amr id="umr_0196.wb.eng_0015.27" order="27" />
    <amr id="umr_0196.wb.eng_0015.28" order="28" />
    <amr id="umr_0196.wb.eng_0015.29" order="29" />
    <amr id="umr_0196.wb.eng_0015.30" order="30" />
    <amr id="umr_0196.wb.eng_0015.31" order="31" />
    <amr id="umr_0196.wb.eng_0015.32" order="32" />
    <amr id="umr_0196.wb.eng_0015.33" order="33" />
    <amr id="umr_0196.wb.eng_0015.34" order="34" />
    <amr id="umr_0196.wb.eng_0015.35" order="35" />
    <amr id="umr_0196.wb.eng_0015.36" order="36" />
    <amr id="umr_0196.wb.eng_0015.37" order="37" />
    <amr id="umr_0196.wb.eng_0015.38" order="38" />
    <amr id="umr_0196.wb.eng_0015.39" order="39" />
    <amr id="umr_0196.wb.eng_0015.40" order="40" />
    <amr id="umr_0196.wb.eng_0015.41" order="41" />
    <amr id="umr_0196.wb.eng_0015.42" order="42" />
    <amr id="umr_0196.wb.eng_0015.43" order="43" />
    <amr id="umr_0196.wb.eng_0015.44" order="44" />
    <amr id="umr_0196.wb.eng_0015.45" order="45" />
    <amr id="umr_0196.wb.eng_0015.46" order="46" />
    <amr id="umr_0196.wb.eng_0015.47" order="47" />
    <amr id="umr_0196.wb.eng_0015.48" order="48" />
    <amr id="umr_0196.wb.eng_0015.49" order="49" />
    <amr id="umr_0196.wb.eng_0015.50" order="50" />
    <amr id="umr_0196.wb.eng_0015.51" order="51" />
    <amr id="umr_0196.wb.eng_0015.52" order="52" />
    <amr id="umr_0196.wb.eng_0015.53" order="53" />
    <amr id="umr_0196.wb.eng_0015.54" order="54" />
    <amr id="umr_0196.wb.eng_0015.55" order="55" />
    <amr id="umr_0196.wb.eng_0015.56" order="56" />
    <amr id="umr_0196.wb.eng_0015.57" order="57" />
    <amr id="umr_0196.wb.eng_0015.58" order="58" />
    <amr id="umr_0196.wb.eng_0015.59" order="59" />
    <amr id="umr_0196.wb.eng_0015.60" order="60" />
    <amr id="umr_0196.wb.eng_0015.61" order="61" />
    <amr id="umr_0196.wb.eng_0015.62" order="62" />
    <amr id="umr_0196.wb.eng_0015.63" order="63" />
    <amr id="umr_0196.wb.eng_0015.64" order="64" />
    <amr id="umr_0196.wb.eng_0015.65" order="65" />
    <amr id="umr_0196.wb.eng_0015.66" order="66" />
    <amr id="umr_0196.wb.eng_0015.67" order="67" />
    <amr id="umr_0196.wb.eng_0015.68" order="68" />
    <amr id="umr_0196.wb.eng_0015.69" order="69" />
    <amr id="umr_0196.wb.eng_0015.70" order="70" />
    <amr id="umr_0196.wb.eng_0015.71" order="71" />
    <amr id="umr_0196.wb.eng_0015.72" order="72" />
    <amr id="umr_0196.wb.eng_0015.73" order="73" />
    <amr id="umr_0196.wb.eng_0015.74" order="74" />
    <amr id="umr_0196.wb.eng_0015.75" order="75" />
    <amr id="umr_0196.wb.eng_0015.76" order="76" />
    <amr id="umr_0196.wb.eng_0015.77" order="77" />
    <amr id="umr_0196.wb.eng_0015.78" order="78" />
    <amr id="umr_0196.wb.eng_0015.79" order="79" />
    <amr id="umr_0196.wb.eng_0015.80" order="80" />
    <amr id="umr_0196.wb.eng_0015.81" order="81" />
    <amr id="umr_0196.wb.eng_0015.82" order="82" />
    <amr id="umr_0196.wb.eng_0015.83" order="83" />
    <amr id="umr_0196.wb.eng_0015.84" order="84" />
    <amr id="umr_0196.wb.eng_0015.85" order="85" />
    <amr id="umr_0196.wb.eng_0015.86" order="86" />
    <amr id="umr_0196.wb.eng_0015.87" order="87" />
    <amr id="umr_0196.wb.eng_0015.88" order="88" />
    <amr id="umr_0196.wb.eng_0015.89" order="89" />
    <amr id="umr_0196.wb.eng_0015.90" order="90" />
    <amr id="umr_0196.wb.eng_0015.91" order="91" />
    <amr id="umr_0196.wb.eng_0015.92" order="92" />
    <amr id="umr_0196.wb.eng_0015.93" order="93" />
    <amr id="umr_0196.wb.eng_0015.94" order="94" />
    <amr id="umr_0196.wb.eng_0015.95" order="95" />
    <amr id="umr_0196.wb.eng_0015.96" order="96" />
    <amr id="umr_0196.wb.eng_0015.97" order="97" />
    <amr id="umr_0196.wb.eng_0015.98" order="98" />
    <amr id="umr_0196.wb.eng_0015.99" order="99" />
    <amr id="umr_0196.wb.eng_0015.100" order="100" />
    <amr id="umr_0196.wb.eng_0015.101" order="101" />
    <amr id="umr_0196.wb.eng_0015.102" order="102" />
    <amr id="umr_0196.wb.eng_0015.103" order="103" />
    <amr id="umr_0196.wb.eng_0015.104" order="104" />
    <amr id="umr_0196.wb.eng_0015.105" order="105" />
    <amr id="umr_0196.wb.eng_0015.106" order="106" />
    <amr id="umr_0196.wb.eng_0015.107" order="107" />
    <amr id="umr_0196.wb.eng_0015.108" order="108" />
    <amr id="umr_0196.wb.eng_0015.109" order="109" />
    <amr id="umr_0196.wb.eng_0015.110" order="110" />
    <amr id="umr_0196.wb.eng_0015.111" order="111" />
    <amr id="umr_0196.wb.eng_0015.112" order="112" />
    <amr id="umr_0196.wb.eng_0015.113" order="113" />
    <amr id="umr_0196.wb.eng_0015.114" order="114" />
    <amr id="umr_0196.wb.eng_0015.115" order="115" />
    <amr id="umr_0196.wb.eng_0015.116" order="116" />
    <amr id="umr_0196.wb.eng_0015.117" order="117" />
    <amr id="umr_0196.wb.eng_0015.118" order="118" />
    <amr id="umr_0196.wb.eng_0015.119" order="119" />
    <amr id="umr_0196.wb.eng_0015.120" order="120" />
    <amr id="umr_0196.wb.eng_0015.121" order="121" />
    <amr id="umr_0196.wb.eng_0015.122" order="122" />
    <amr id="umr_0196.wb.eng_0015.123" order="123" />
    <amr id="umr_0196.wb.eng_0015.124" order="124" />
    <amr id="umr_0196.wb.eng_0015.125" order="125" />
    <amr id="umr_0196.wb.eng_0015.126" order="126" />
    <amr id="umr_0196.wb.eng_0015.127" order="127" />
    <amr id="umr_0196.wb.eng_0015.128" order="128" />
    <amr id="umr_0196.wb.eng_0015.129" order="129" />
    <amr id="umr_0196.wb.eng_0015.130" order="130" />
    <amr id="umr_0196.wb.eng_0015.131" order="131" />
    <amr id="umr_0196.wb.eng_0015.132" order="132" />
    <amr id="umr_0196.wb.eng_0015.133" order="133" />
    <amr id="umr_0196.wb.eng_0015.134" order="134" />
    <amr id="umr_0196.wb.eng_0015.135" order="135" />
    <amr id="umr_0196.wb.eng_0015.136" order="136" />
    <amr id="umr_0196.wb.eng_0015.137" order="137" />
    <amr id="umr_0196.wb.eng_0015.138" order="138" />
    <amr id="umr_0196.wb.eng_0015.139" order="139" />
    <amr id="umr_0196.wb.eng_0015.140" order="140" />
    <amr id="umr_0196.wb.eng_0015.141" order="141" />
    <amr id="umr_0196.wb.eng_0015.142" order="142" />
    <amr id="umr_0196.wb.eng_0015.143" order="143" />
    <amr id="umr_0196.wb.eng_0015.144" order="144" />
    <amr id="umr_0196.wb.eng_0015.145" order="145" />
    <amr id="umr_0196.wb.eng_0015.146" order="146" />
    <amr id="umr_0196.wb.eng_0015.147" order="147" />
    <amr id="umr_0196.wb.eng_0015.148" order="148" />
    <amr id="umr_0196.wb.eng_0015.149" order="149" />
    <amr id="umr_0196.wb.eng_0015.150" order="150" />
    <amr id="umr_0196.wb.eng_0015.151" order="151" />
    <amr id="umr_0196.wb.eng_0015.152" order="152" />
    <amr id="umr_0196.wb.eng_0015.153" order="153" />
    <amr id="umr_0196.wb.eng_0015.154" order="154" />
    <amr id="umr_0196.wb.eng_0015.155" order="155" />
    <amr id="umr_0196.wb.eng_0015.156" order="156" />
    <amr id="umr_0196.wb.eng_0015.157" order="157" />
    <amr id="umr_0196.wb.eng_0015.158" order="158" />
    <amr id="umr_0196.wb.eng_0015.159" order="159" />
    <amr id="umr_0196.wb.eng_0015.160" order="160" />
    <amr id="umr_0196.wb.eng_0015.161" order="161" />
    <amr id="umr_0196.wb.eng_0015.162" order="162" />
    <amr id="umr_0196.wb.eng_0015.163" order="163" />
    <amr id="umr_0196.wb.eng_0015.164" order="164" />
    <amr id="umr_0196.wb.eng_0015.165" order="165" />
    <amr id="umr_0196.wb.eng_0015.166" order="166" />
    <amr id="umr_0196.wb.eng_0015.167" order="167" />
    <amr id="umr_0196.wb.eng_0015.168" order="168" />
    <amr id="umr_0196.wb.eng_0015.169" order="169" />
    <amr id="umr_0196.wb.eng_0015.170" order="170" />
    <amr id="umr_0196.wb.eng_0015.171" order="171" />
    <amr id="umr_0196.wb.eng_0015.172" order="172" />
    <amr id="umr_0196.wb.eng_0015.173" order="173" />
    <amr id="umr_0196.wb.eng_0015.174" order="174" />
    <amr id="umr_0196.wb.eng_0015.175" order="175" />
    <amr id="umr_0196.wb.eng_0015.176" order="176" />
    <amr id="umr_0196.wb.eng_0015.177" order="177" />
    <amr id="umr_0196.wb.eng_0015.178" order="178" />
    <amr id="umr_0196.wb.eng_0015.179" order="179" />
    <amr id="umr_0196.wb.eng_0015.180" order="180" />
    <amr id="umr_0196.wb.eng_0015.181" order="181" />
    <amr id="umr_0196.wb.eng_0015.182" order="182" />
    <amr id="umr_0196.wb.eng_0015.183" order="183" />
    <amr id="umr_0196.wb.eng_0015.184" order="184" />
    <amr id="umr_0196.wb.eng_0015.185" order="185" />
    <amr id="umr_0196.wb.eng_0015.186" order="186" />
    <amr id="umr_0196.wb.eng_0015.187" order="187" />
    <amr id="umr_0196.wb.eng_0015.188" order="188" />
    <amr id="umr_0196.wb.eng_0015.189" order="189" />
    <amr id="umr_0196.wb.eng_0015.190" order="190" />
    <amr id="umr_0196.wb.eng_0015.191" order="191" />
    <amr id="umr_0196.wb.eng_0015.192" order="192" />
    <amr id="umr_0196.wb.eng_0015.193" order="193" />
    <amr id="umr_0196.wb.eng_0015.194" order="194" />
    <amr id="umr_0196.wb.eng_0015.195" order="195" />
    <amr id="umr_0196.wb.eng_0015.196" order="196" />
    <amr id="umr_0196.wb.eng_0015.197" order="197" />
    <amr id="umr_0196.wb.eng_0015.198" order="198" />
    <amr id="umr_0196.wb.eng_0015.199" order="199" />
    <amr id="umr_0196.wb.eng_0015.200" order="200" />
    <amr id="umr_0196.wb.eng_0015.201" order="201" />
    <amr id="umr_0196.wb.eng_0015.202" order="202" />
    <amr id="umr_0196.wb.eng_0015.203" order="203" />
    <amr id="umr_0196.wb.eng_0015.204" order="204" />
    <amr id="umr_0196.wb.eng_0015.205" order="205" />
    <amr id="umr_0196.wb.eng_0015.206" order="206" />
    <amr id="umr_0196.wb.eng_0015.207" order="207" />
    <amr id="umr_0196.wb.eng_0015.208" order="208" />
    <amr id="umr_0196.wb.eng_0015.209" order="209" />
    <amr id="umr_0196.wb.eng_0015.210" order="210" />
    <amr id="umr_0196.wb.eng_0015.211" order="211" />
    <amr id="umr_0196.wb.eng_0015.212" order="212" />
    <amr id="umr_0196.wb.eng_0015.213" order="213" />
    <amr id="umr_0196.wb.eng_0015.214" order="214" />
    <amr id="umr_0196.wb.eng_0015.215" order="215" />
    <amr id="umr_0196.wb.eng_0015.216" order="216" />
    <amr id="umr_0196.wb.eng_0015.217" order="217" />
    <amr id="umr_0196.wb.eng_0015.218" order="218" />
    <amr id="umr_0196.wb.eng_0015.219" order="219" />
    <amr id="umr_0196.wb.eng_0015.220" order="220" />
    <amr id="umr_0196.wb.eng_0015.221" order="221" />
    <amr id="umr_0196.wb.eng_0015.222" order="222" />
    <amr id="umr_0196.wb.eng_0015.223" order="223" />
    <amr id="umr_0196.wb.eng_0015.224" order="224" />
    <amr id="umr_0196.wb.eng_0015.225" order="225" />
    <amr id="umr_0196.wb.eng_0015.226" order="226" />
    <amr id="umr_0196.wb.eng_0015.227" order="227" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <implicitrole id="umr_0196.wb.eng_0015.1" parentvariable="s1b" parentconcept="blog-01" argument="ARG0" />
        <mention id="umr_0196.wb.eng_0015.5" variable="s5i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0196.wb.eng_0015.1" variable="s1p2" concept="piece" />
        <implicitrole id="umr_0196.wb.eng_0015.1" parentvariable="s1b" parentconcept="blog-01" argument="ARG1" />
        <mention id="umr_0196.wb.eng_0015.2" variable="s2i" concept="it" />
        <mention id="umr_0196.wb.eng_0015.3" variable="s3t" concept="it" />
        <implicitrole id="umr_0196.wb.eng_0015.8" parentvariable="s8h" parentconcept="have-degree-91" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0196.wb.eng_0015.1" variable="s1c2" concept="country" />
        <mention id="umr_0196.wb.eng_0015.4" variable="s4c" concept="country" />
        <mention id="umr_0196.wb.eng_0015.5" variable="s5c2" concept="country" />
        <mention id="umr_0196.wb.eng_0015.10" variable="s10c2" concept="country" />
        <mention id="umr_0196.wb.eng_0015.11" variable="s11c" concept="country" />
        <implicitrole id="umr_0196.wb.eng_0015.11" parentvariable="s11h" parentconcept="help-01" argument="ARG2" />
        <mention id="umr_0196.wb.eng_0015.12" variable="s12c2" concept="country" />
        <mention id="umr_0196.wb.eng_0015.14" variable="s14c2" concept="country" />
        <mention id="umr_0196.wb.eng_0015.17" variable="s17c2" concept="country" />
        <mention id="umr_0196.wb.eng_0015.18" variable="s18c2" concept="country" />
        <mention id="umr_0196.wb.eng_0015.20" variable="s20c2" concept="country" />
        <mention id="umr_0196.wb.eng_0015.20" variable="s20s" concept="superpower" />
        <mention id="umr_0196.wb.eng_0015.37" variable="s37c" concept="country" />
        <mention id="umr_0196.wb.eng_0015.44" variable="s44c2" concept="country" />
        <mention id="umr_0196.wb.eng_0015.50" variable="s50c" concept="country" />
        <mention id="umr_0196.wb.eng_0015.57" variable="s57c4" concept="country" />
        <mention id="umr_0196.wb.eng_0015.59" variable="s59c" concept="country" />
        <mention id="umr_0196.wb.eng_0015.63" variable="s63c2" concept="country" />
        <mention id="umr_0196.wb.eng_0015.70" variable="s70c2" concept="country" />
        <mention id="umr_0196.wb.eng_0015.75" variable="s75c" concept="country" />
        <mention id="umr_0196.wb.eng_0015.79" variable="s79c3" concept="country" />
        <mention id="umr_0196.wb.eng_0015.85" variable="s85c2" concept="country" />
        <mention id="umr_0196.wb.eng_0015.90" variable="s90c2" concept="country" />
        <mention id="umr_0196.wb.eng_0015.91" variable="s91c4" concept="country" />
        <implicitrole id="umr_0196.wb.eng_0015.92" parentvariable="s92o2" parentconcept="obligate-01" argument="ARG1" />
        <mention id="umr_0196.wb.eng_0015.95" variable="s95c3" concept="country" />
        <mention id="umr_0196.wb.eng_0015.97" variable="s97c2" concept="country" />
        <mention id="umr_0196.wb.eng_0015.98" variable="s98c5" concept="country" />
        <mention id="umr_0196.wb.eng_0015.99" variable="s99c3" concept="country" />
        <implicitrole id="umr_0196.wb.eng_0015.100" parentvariable="s100s2" parentconcept="shut-out-02" argument="ARG2" />
        <mention id="umr_0196.wb.eng_0015.103" variable="s103c3" concept="country" />
        <mention id="umr_0196.wb.eng_0015.127" variable="s127c" concept="country" />
        <mention id="umr_0196.wb.eng_0015.129" variable="s129c3" concept="country" />
        <mention id="umr_0196.wb.eng_0015.132" variable="s132c2" concept="country" />
        <mention id="umr_0196.wb.eng_0015.149" variable="s149c6" concept="country" />
        <mention id="umr_0196.wb.eng_0015.151" variable="s151c6" concept="country" />
        <mention id="umr_0196.wb.eng_0015.152" variable="s152c4" concept="country" />
        <mention id="umr_0196.wb.eng_0015.153" variable="s153c2" concept="country" />
        <mention id="umr_0196.wb.eng_0015.157" variable="s157c2" concept="country" />
        <implicitrole id="umr_0196.wb.eng_0015.158" parentvariable="s158e" parentconcept="enter-01" argument="ARG1" />
        <implicitrole id="umr_0196.wb.eng_0015.158" parentvariable="s158a" parentconcept="allow-01" argument="ARG0" />
        <mention id="umr_0196.wb.eng_0015.162" variable="s162c" concept="country" />
        <mention id="umr_0196.wb.eng_0015.165" variable="s165c2" concept="country" />
        <mention id="umr_0196.wb.eng_0015.168" variable="s168c3" concept="country" />
        <implicitrole id="umr_0196.wb.eng_0015.168" parentvariable="s168f" parentconcept="fund-01" argument="ARG0" />
        <mention id="umr_0196.wb.eng_0015.169" variable="s169i" concept="it" />
        <mention id="umr_0196.wb.eng_0015.170" variable="s170c5" concept="country" />
        <implicitrole id="umr_0196.wb.eng_0015.170" parentvariable="s170g" parentconcept="grant-01" argument="ARG0" />
        <mention id="umr_0196.wb.eng_0015.173" variable="s173c2" concept="country" />
        <mention id="umr_0196.wb.eng_0015.175" variable="s175c3" concept="country" />
        <implicitrole id="umr_0196.wb.eng_0015.175" parentvariable="s175p2" parentconcept="policy-01" argument="ARG0" />
        <mention id="umr_0196.wb.eng_0015.177" variable="s177c2" concept="country" />
        <mention id="umr_0196.wb.eng_0015.195" variable="s195c3" concept="country" />
        <mention id="umr_0196.wb.eng_0015.199" variable="s199c2" concept="country" />
        <mention id="umr_0196.wb.eng_0015.200" variable="s200c2" concept="country" />
        <mention id="umr_0196.wb.eng_0015.201" variable="s201c2" concept="country" />
        <mention id="umr_0196.wb.eng_0015.202" variable="s202c3" concept="country" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="umr_0196.wb.eng_0015.1" variable="s1c" concept="country" />
        <implicitrole id="umr_0196.wb.eng_0015.10" parentvariable="s10i" parentconcept="invade-01" argument="ARG1" />
        <mention id="umr_0196.wb.eng_0015.17" variable="s17c" concept="country" />
        <implicitrole id="umr_0196.wb.eng_0015.17" parentvariable="s17d" parentconcept="democratize-01" argument="ARG1" />
        <mention id="umr_0196.wb.eng_0015.18" variable="s18c7" concept="country" />
        <mention id="umr_0196.wb.eng_0015.19" variable="s19c" concept="country" />
        <implicitrole id="umr_0196.wb.eng_0015.19" parentvariable="s19f2" parentconcept="flee-05" argument="ARG1" />
        <implicitrole id="umr_0196.wb.eng_0015.20" parentvariable="s20e" parentconcept="escape-01" argument="ARG1" />
        <mention id="umr_0196.wb.eng_0015.32" variable="s32c" concept="country" />
        <mention id="umr_0196.wb.eng_0015.39" variable="s39c" concept="country" />
        <mention id="umr_0196.wb.eng_0015.63" variable="s63c3" concept="country" />
        <mention id="umr_0196.wb.eng_0015.64" variable="s64c" concept="country" />
        <mention id="umr_0196.wb.eng_0015.81" variable="s81c2" concept="country" />
        <mention id="umr_0196.wb.eng_0015.86" variable="s86c2" concept="country" />
        <mention id="umr_0196.wb.eng_0015.93" variable="s93c2" concept="country" />
        <implicitrole id="umr_0196.wb.eng_0015.93" parentvariable="s93f" parentconcept="flee-05" argument="ARG1" />
        <mention id="umr_0196.wb.eng_0015.98" variable="s98c4" concept="country" />
        <mention id="umr_0196.wb.eng_0015.99" variable="s99c2" concept="country" />
        <mention id="umr_0196.wb.eng_0015.100" variable="s100c" concept="country" />
        <mention id="umr_0196.wb.eng_0015.105" variable="s105c" concept="country" />
        <mention id="umr_0196.wb.eng_0015.106" variable="s106c5" concept="country" />
        <mention id="umr_0196.wb.eng_0015.113" variable="s113c2" concept="country" />
        <mention id="umr_0196.wb.eng_0015.115" variable="s115c4" concept="country" />
        <mention id="umr_0196.wb.eng_0015.119" variable="s119c6" concept="country" />
        <mention id="umr_0196.wb.eng_0015.140" variable="s140c2" concept="country" />
        <mention id="umr_0196.wb.eng_0015.158" variable="s158c3" concept="country" />
        <mention id="umr_0196.wb.eng_0015.160" variable="s160c3" concept="country" />
        <mention id="umr_0196.wb.eng_0015.161" variable="s161c2" concept="country" />
        <mention id="umr_0196.wb.eng_0015.165" variable="s165c3" concept="country" />
        <mention id="umr_0196.wb.eng_0015.167" variable="s167c2" concept="country" />
        <mention id="umr_0196.wb.eng_0015.168" variable="s168c4" concept="country" />
        <mention id="umr_0196.wb.eng_0015.177" variable="s177c" concept="country" />
        <mention id="umr_0196.wb.eng_0015.179" variable="s179c5" concept="country" />
        <mention id="umr_0196.wb.eng_0015.184" variable="s184c4" concept="country" />
        <mention id="umr_0196.wb.eng_0015.185" variable="s185c3" concept="country" />
        <implicitrole id="umr_0196.wb.eng_0015.185" parentvariable="s185e" parentconcept="exile-01" argument="ARG2" />
        <mention id="umr_0196.wb.eng_0015.188" variable="s188c" concept="country" />
        <mention id="umr_0196.wb.eng_0015.191" variable="s191c4" concept="country" />
        <mention id="umr_0196.wb.eng_0015.193" variable="s193c" concept="country" />
        <mention id="umr_0196.wb.eng_0015.197" variable="s197c5" concept="country" />
        <mention id="umr_0196.wb.eng_0015.203" variable="s203c3" concept="country" />
        <mention id="umr_0196.wb.eng_0015.216" variable="s216c3" concept="country" />
        <mention id="umr_0196.wb.eng_0015.218" variable="s218c" concept="country" />
        <mention id="umr_0196.wb.eng_0015.219" variable="s219c4" concept="country" />
        <mention id="umr_0196.wb.eng_0015.222" variable="s222c2" concept="country" />
        <mention id="umr_0196.wb.eng_0015.227" variable="s227c" concept="country" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="umr_0196.wb.eng_0015.8" variable="s8m3" concept="magazine" />
        <mention id="umr_0196.wb.eng_0015.13" variable="s13m" concept="magazine" />
      </identchain>
      <identchain relationid="rel-5">
        <implicitrole id="umr_0196.wb.eng_0015.9" parentvariable="s9t" parentconcept="throw-01" argument="ARG1" />
        <mention id="umr_0196.wb.eng_0015.10" variable="s10t" concept="they" />
        <mention id="umr_0196.wb.eng_0015.11" variable="s11t" concept="they" />
        <implicitrole id="umr_0196.wb.eng_0015.11" parentvariable="s11w" parentconcept="work-01" argument="ARG0" />
        <mention id="umr_0196.wb.eng_0015.12" variable="s12t" concept="they" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="umr_0196.wb.eng_0015.10" variable="s10i" concept="invade-01" />
        <mention id="umr_0196.wb.eng_0015.16" variable="s16i" concept="invade-01" />
        <mention id="umr_0196.wb.eng_0015.86" variable="s86i3" concept="invade-01" />
        <mention id="umr_0196.wb.eng_0015.165" variable="s165i2" concept="invade-01" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="umr_0196.wb.eng_0015.13" variable="s13p" concept="person" />
        <mention id="umr_0196.wb.eng_0015.31" variable="s31i2" concept="i" />
        <mention id="umr_0196.wb.eng_0015.54" variable="s54i2" concept="i" />
        <mention id="umr_0196.wb.eng_0015.149" variable="s149i" concept="i" />
        <mention id="umr_0196.wb.eng_0015.152" variable="s152i" concept="i" />
        <mention id="umr_0196.wb.eng_0015.153" variable="s153i" concept="i" />
        <mention id="umr_0196.wb.eng_0015.163" variable="s163i" concept="i" />
        <mention id="umr_0196.wb.eng_0015.171" variable="s171i" concept="i" />
        <mention id="umr_0196.wb.eng_0015.172" variable="s172i" concept="i" />
        <mention id="umr_0196.wb.eng_0015.173" variable="s173i" concept="i" />
        <mention id="umr_0196.wb.eng_0015.175" variable="s175i" concept="i" />
        <mention id="umr_0196.wb.eng_0015.179" variable="s179i" concept="i" />
        <mention id="umr_0196.wb.eng_0015.180" variable="s180y" concept="you" />
        <mention id="umr_0196.wb.eng_0015.184" variable="s184i" concept="i" />
        <mention id="umr_0196.wb.eng_0015.195" variable="s195i" concept="i" />
        <mention id="umr_0196.wb.eng_0015.198" variable="s198i2" concept="i" />
        <mention id="umr_0196.wb.eng_0015.220" variable="s220i2" concept="i" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="umr_0196.wb.eng_0015.14" variable="s14c" concept="city" />
        <mention id="umr_0196.wb.eng_0015.22" variable="s22c2" concept="city" />
        <mention id="umr_0196.wb.eng_0015.43" variable="s43c3" concept="city" />
        <mention id="umr_0196.wb.eng_0015.83" variable="s83c2" concept="city" />
        <mention id="umr_0196.wb.eng_0015.118" variable="s118c2" concept="city" />
        <mention id="umr_0196.wb.eng_0015.119" variable="s119c7" concept="city" />
        <mention id="umr_0196.wb.eng_0015.139" variable="s139c2" concept="city" />
        <mention id="umr_0196.wb.eng_0015.144" variable="s144c2" concept="city" />
        <mention id="umr_0196.wb.eng_0015.198" variable="s198c2" concept="city" />
        <mention id="umr_0196.wb.eng_0015.199" variable="s199c4" concept="city" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="umr_0196.wb.eng_0015.14" variable="s14p3" concept="person" />
        <mention id="umr_0196.wb.eng_0015.17" variable="s17p2" concept="person" />
        <mention id="umr_0196.wb.eng_0015.18" variable="s18h" concept="he" />
        <mention id="umr_0196.wb.eng_0015.19" variable="s19p" concept="person" />
        <mention id="umr_0196.wb.eng_0015.20" variable="s20h" concept="he" />
        <mention id="umr_0196.wb.eng_0015.21" variable="s21p2" concept="person" />
        <mention id="umr_0196.wb.eng_0015.22" variable="s22h" concept="he" />
        <mention id="umr_0196.wb.eng_0015.23" variable="s23p2" concept="she" />
        <mention id="umr_0196.wb.eng_0015.24" variable="s24p" concept="i" />
        <mention id="umr_0196.wb.eng_0015.26" variable="s26p2" concept="person" />
        <mention id="umr_0196.wb.eng_0015.27" variable="s27h" concept="he" />
        <implicitrole id="umr_0196.wb.eng_0015.27" parentvariable="s27c5" parentconcept="crush-01" argument="ARG0" />
        <mention id="umr_0196.wb.eng_0015.28" variable="s28h" concept="he" />
        <mention id="umr_0196.wb.eng_0015.30" variable="s30p" concept="he" />
        <mention id="umr_0196.wb.eng_0015.31" variable="s31h" concept="he" />
        <mention id="umr_0196.wb.eng_0015.32" variable="s32p5" concept="person" />
        <mention id="umr_0196.wb.eng_0015.33" variable="s33p6" concept="person" />
        <mention id="umr_0196.wb.eng_0015.35" variable="s35p2" concept="person" />
        <mention id="umr_0196.wb.eng_0015.37" variable="s37p2" concept="person" />
        <implicitrole id="umr_0196.wb.eng_0015.37" parentvariable="s37b2" parentconcept="brawl-01" argument="ARG0" />
        <mention id="umr_0196.wb.eng_0015.38" variable="s38h" concept="he" />
        <mention id="umr_0196.wb.eng_0015.39" variable="s39p3" concept="person" />
        <mention id="umr_0196.wb.eng_0015.40" variable="s40h" concept="he" />
        <implicitrole id="umr_0196.wb.eng_0015.40" parentvariable="s40r" parentconcept="repair-01" argument="ARG0" />
        <mention id="umr_0196.wb.eng_0015.41" variable="s41p2" concept="person" />
        <mention id="umr_0196.wb.eng_0015.42" variable="s42i2" concept="i" />
        <mention id="umr_0196.wb.eng_0015.45" variable="s45p2" concept="person" />
        <mention id="umr_0196.wb.eng_0015.46" variable="s46h" concept="he" />
        <mention id="umr_0196.wb.eng_0015.47" variable="s47h" concept="he" />
        <implicitrole id="umr_0196.wb.eng_0015.47" parentvariable="s47w" parentconcept="work-01" argument="ARG0" />
        <mention id="umr_0196.wb.eng_0015.48" variable="s48p2" concept="person" />
        <mention id="umr_0196.wb.eng_0015.49" variable="s49p3" concept="person" />
        <mention id="umr_0196.wb.eng_0015.50" variable="s50p2" concept="person" />
        <implicitrole id="umr_0196.wb.eng_0015.50" parentvariable="s50h" parentconcept="hang-out-06" argument="ARG1" />
        <mention id="umr_0196.wb.eng_0015.51" variable="s51h" concept="he" />
        <mention id="umr_0196.wb.eng_0015.52" variable="s52h3" concept="he" />
        <mention id="umr_0196.wb.eng_0015.54" variable="s54p5" concept="person" />
        <mention id="umr_0196.wb.eng_0015.56" variable="s56p2" concept="person" />
        <implicitrole id="umr_0196.wb.eng_0015.56" parentvariable="s56t3" parentconcept="threaten-01" argument="ARG2" />
        <mention id="umr_0196.wb.eng_0015.57" variable="s57h2" concept="he" />
        <mention id="umr_0196.wb.eng_0015.59" variable="s59p2" concept="person" />
        <mention id="umr_0196.wb.eng_0015.60" variable="s60y" concept="you" />
        <mention id="umr_0196.wb.eng_0015.63" variable="s63p4" concept="person" />
        <mention id="umr_0196.wb.eng_0015.65" variable="s65p2" concept="person" />
        <mention id="umr_0196.wb.eng_0015.66" variable="s66h" concept="he" />
        <implicitrole id="umr_0196.wb.eng_0015.67" parentvariable="s67m" parentconcept="menace-01" argument="ARG1" />
        <mention id="umr_0196.wb.eng_0015.68" variable="s68p3" concept="person" />
        <implicitrole id="umr_0196.wb.eng_0015.69" parentvariable="s69t2" parentconcept="threaten-01" argument="ARG2" />
        <mention id="umr_0196.wb.eng_0015.70" variable="s70p2" concept="person" />
        <mention id="umr_0196.wb.eng_0015.71" variable="s71p3" concept="person" />
        <mention id="umr_0196.wb.eng_0015.72" variable="s72h" concept="he" />
        <mention id="umr_0196.wb.eng_0015.73" variable="s73h" concept="he" />
        <mention id="umr_0196.wb.eng_0015.74" variable="s74p2" concept="person" />
        <implicitrole id="umr_0196.wb.eng_0015.76" parentvariable="s76a2" parentconcept="assail-01" argument="ARG1" />
        <mention id="umr_0196.wb.eng_0015.77" variable="s77p3" concept="person" />
        <mention id="umr_0196.wb.eng_0015.95" variable="s95p3" concept="person" />
        <mention id="umr_0196.wb.eng_0015.102" variable="s102p3" concept="person" />
        <mention id="umr_0196.wb.eng_0015.106" variable="s106p3" concept="person" />
        <mention id="umr_0196.wb.eng_0015.111" variable="s111p2" concept="person" />
        <mention id="umr_0196.wb.eng_0015.112" variable="s112h" concept="he" />
        <mention id="umr_0196.wb.eng_0015.113" variable="s113h" concept="he" />
        <implicitrole id="umr_0196.wb.eng_0015.113" parentvariable="s113b3" parentconcept="buy-01" argument="ARG0" />
        <mention id="umr_0196.wb.eng_0015.114" variable="s114h" concept="he" />
        <mention id="umr_0196.wb.eng_0015.116" variable="s116p2" concept="person" />
        <mention id="umr_0196.wb.eng_0015.117" variable="s117h" concept="he" />
        <implicitrole id="umr_0196.wb.eng_0015.117" parentvariable="s117p" parentconcept="promise-01" argument="ARG1" />
        <mention id="umr_0196.wb.eng_0015.118" variable="s118p2" concept="person" />
        <mention id="umr_0196.wb.eng_0015.119" variable="s119h" concept="he" />
        <implicitrole id="umr_0196.wb.eng_0015.119" parentvariable="s119c3" parentconcept="close-in-07" argument="ARG2" />
        <mention id="umr_0196.wb.eng_0015.120" variable="s120h" concept="he" />
        <mention id="umr_0196.wb.eng_0015.121" variable="s121h" concept="he" />
        <mention id="umr_0196.wb.eng_0015.122" variable="s122h2" concept="he" />
        <mention id="umr_0196.wb.eng_0015.123" variable="s123h" concept="he" />
        <mention id="umr_0196.wb.eng_0015.124" variable="s124h" concept="he" />
        <mention id="umr_0196.wb.eng_0015.125" variable="s125h" concept="he" />
        <mention id="umr_0196.wb.eng_0015.126" variable="s126h" concept="he" />
        <mention id="umr_0196.wb.eng_0015.127" variable="s127p" concept="person" />
        <implicitrole id="umr_0196.wb.eng_0015.127" parentvariable="s127a2" parentconcept="acquaint-01" argument="ARG1" />
        <mention id="umr_0196.wb.eng_0015.128" variable="s128y" concept="you" />
        <mention id="umr_0196.wb.eng_0015.129" variable="s129p2" concept="person" />
        <mention id="umr_0196.wb.eng_0015.130" variable="s130p2" concept="person" />
        <implicitrole id="umr_0196.wb.eng_0015.130" parentvariable="s130p" parentconcept="proceeding-02" argument="ARG1" />
        <mention id="umr_0196.wb.eng_0015.131" variable="s131i" concept="i" />
        <mention id="umr_0196.wb.eng_0015.132" variable="s132h" concept="he" />
        <mention id="umr_0196.wb.eng_0015.133" variable="s133h" concept="he" />
        <implicitrole id="umr_0196.wb.eng_0015.133" parentvariable="s133a" parentconcept="ask-01" argument="ARG2" />
        <mention id="umr_0196.wb.eng_0015.134" variable="s134h" concept="he" />
        <mention id="umr_0196.wb.eng_0015.135" variable="s135p2" concept="person" />
        <mention id="umr_0196.wb.eng_0015.139" variable="s139h" concept="he" />
        <mention id="umr_0196.wb.eng_0015.140" variable="s140h" concept="he" />
        <mention id="umr_0196.wb.eng_0015.141" variable="s141h2" concept="he" />
        <mention id="umr_0196.wb.eng_0015.142" variable="s142h" concept="he" />
        <mention id="umr_0196.wb.eng_0015.143" variable="s143h2" concept="he" />
        <mention id="umr_0196.wb.eng_0015.144" variable="s144p4" concept="person" />
        <implicitrole id="umr_0196.wb.eng_0015.144" parentvariable="s144b2" parentconcept="bring-01" argument="ARG1" />
        <implicitrole id="umr_0196.wb.eng_0015.144" parentvariable="s144k" parentconcept="kidnap-01" argument="ARG1" />
        <implicitrole id="umr_0196.wb.eng_0015.146" parentvariable="s146p" parentconcept="pity-01" argument="ARG1" />
        <mention id="umr_0196.wb.eng_0015.148" variable="s148p" concept="person" />
        <mention id="umr_0196.wb.eng_0015.149" variable="s149p2" concept="person" />
        <mention id="umr_0196.wb.eng_0015.150" variable="s150p4" concept="person" />
        <mention id="umr_0196.wb.eng_0015.151" variable="s151p2" concept="person" />
        <mention id="umr_0196.wb.eng_0015.153" variable="s153p4" concept="person" />
        <mention id="umr_0196.wb.eng_0015.171" variable="s171p3" concept="person" />
        <mention id="umr_0196.wb.eng_0015.179" variable="s179p5" concept="person" />
        <mention id="umr_0196.wb.eng_0015.198" variable="s198p3" concept="person" />
        <mention id="umr_0196.wb.eng_0015.200" variable="s200p3" concept="person" />
        <mention id="umr_0196.wb.eng_0015.202" variable="s202p2" concept="person" />
        <mention id="umr_0196.wb.eng_0015.204" variable="s204p2" concept="person" />
        <mention id="umr_0196.wb.eng_0015.205" variable="s205h" concept="he" />
        <mention id="umr_0196.wb.eng_0015.206" variable="s206h" concept="he" />
        <mention id="umr_0196.wb.eng_0015.207" variable="s207h" concept="he" />
        <mention id="umr_0196.wb.eng_0015.208" variable="s208h" concept="he" />
        <mention id="umr_0196.wb.eng_0015.209" variable="s209p2" concept="person" />
        <mention id="umr_0196.wb.eng_0015.210" variable="s210h" concept="he" />
        <mention id="umr_0196.wb.eng_0015.212" variable="s212h" concept="he" />
        <mention id="umr_0196.wb.eng_0015.213" variable="s213i" concept="i" />
        <mention id="umr_0196.wb.eng_0015.214" variable="s214i" concept="i" />
        <implicitrole id="umr_0196.wb.eng_0015.215" parentvariable="s215h" parentconcept="have-degree-91" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="umr_0196.wb.eng_0015.14" variable="s14p" concept="person" />
        <mention id="umr_0196.wb.eng_0015.20" variable="s20p2" concept="person" />
        <mention id="umr_0196.wb.eng_0015.22" variable="s22w2" concept="woman" />
        <mention id="umr_0196.wb.eng_0015.23" variable="s23p3" concept="she" />
        <mention id="umr_0196.wb.eng_0015.24" variable="s24p2" concept="she" />
        <mention id="umr_0196.wb.eng_0015.25" variable="s25s2" concept="she" />
        <mention id="umr_0196.wb.eng_0015.28" variable="s28p2" concept="person" />
        <mention id="umr_0196.wb.eng_0015.32" variable="s32p6" concept="person" />
        <mention id="umr_0196.wb.eng_0015.33" variable="s33p4" concept="person" />
        <implicitrole id="umr_0196.wb.eng_0015.33" parentvariable="s33j" parentconcept="join-01" argument="ARG0" />
        <mention id="umr_0196.wb.eng_0015.34" variable="s34p2" concept="person" />
        <mention id="umr_0196.wb.eng_0015.38" variable="s38p2" concept="person" />
        <mention id="umr_0196.wb.eng_0015.38" variable="s38s3" concept="she" />
        <implicitrole id="umr_0196.wb.eng_0015.38" parentvariable="s38l" parentconcept="lose-02" argument="ARG0" />
        <mention id="umr_0196.wb.eng_0015.40" variable="s40p" concept="person" />
        <mention id="umr_0196.wb.eng_0015.44" variable="s44p3" concept="person" />
        <implicitrole id="umr_0196.wb.eng_0015.44" parentvariable="s44i" parentconcept="interpret-01" argument="ARG0" />
        <mention id="umr_0196.wb.eng_0015.49" variable="s49p4" concept="person" />
        <mention id="umr_0196.wb.eng_0015.54" variable="s54p6" concept="person" />
        <mention id="umr_0196.wb.eng_0015.68" variable="s68p4" concept="person" />
        <mention id="umr_0196.wb.eng_0015.71" variable="s71p" concept="person" />
        <mention id="umr_0196.wb.eng_0015.77" variable="s77p4" concept="person" />
        <mention id="umr_0196.wb.eng_0015.95" variable="s95p4" concept="person" />
        <mention id="umr_0196.wb.eng_0015.102" variable="s102p4" concept="person" />
        <mention id="umr_0196.wb.eng_0015.106" variable="s106p4" concept="person" />
        <mention id="umr_0196.wb.eng_0015.147" variable="s147p2" concept="person" />
        <mention id="umr_0196.wb.eng_0015.148" variable="s148s2" concept="she" />
        <mention id="umr_0196.wb.eng_0015.149" variable="s149p3" concept="person" />
        <mention id="umr_0196.wb.eng_0015.150" variable="s150p5" concept="person" />
        <mention id="umr_0196.wb.eng_0015.153" variable="s153p5" concept="person" />
        <mention id="umr_0196.wb.eng_0015.171" variable="s171p4" concept="person" />
        <mention id="umr_0196.wb.eng_0015.179" variable="s179p6" concept="person" />
        <mention id="umr_0196.wb.eng_0015.203" variable="s203p2" concept="person" />
        <mention id="umr_0196.wb.eng_0015.215" variable="s215p2" concept="person" />
        <mention id="umr_0196.wb.eng_0015.216" variable="s216s" concept="she" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="umr_0196.wb.eng_0015.14" variable="s14a3" concept="and" />
        <mention id="umr_0196.wb.eng_0015.16" variable="s16c" concept="couple" />
        <mention id="umr_0196.wb.eng_0015.20" variable="s20a3" concept="and" />
        <mention id="umr_0196.wb.eng_0015.23" variable="s23p4" concept="we" />
        <mention id="umr_0196.wb.eng_0015.32" variable="s32a3" concept="and" />
        <mention id="umr_0196.wb.eng_0015.33" variable="s33t2" concept="they" />
        <mention id="umr_0196.wb.eng_0015.38" variable="s38a2" concept="and" />
        <mention id="umr_0196.wb.eng_0015.44" variable="s44c" concept="couple" />
        <mention id="umr_0196.wb.eng_0015.49" variable="s49a2" concept="and" />
        <implicitrole id="umr_0196.wb.eng_0015.49" parentvariable="s49e" parentconcept="earn-01" argument="ARG0" />
        <implicitrole id="umr_0196.wb.eng_0015.49" parentvariable="s49h" parentconcept="have-03" argument="ARG0" />
        <mention id="umr_0196.wb.eng_0015.54" variable="s54a4" concept="and" />
        <implicitrole id="umr_0196.wb.eng_0015.54" parentvariable="s54m" parentconcept="meet-03" argument="ARG0" />
        <mention id="umr_0196.wb.eng_0015.55" variable="s55t" concept="they" />
        <mention id="umr_0196.wb.eng_0015.68" variable="s68a2" concept="and" />
        <mention id="umr_0196.wb.eng_0015.71" variable="s71a2" concept="and" />
        <mention id="umr_0196.wb.eng_0015.77" variable="s77a4" concept="and" />
        <mention id="umr_0196.wb.eng_0015.78" variable="s78t2" concept="they" />
        <mention id="umr_0196.wb.eng_0015.95" variable="s95a2" concept="and" />
        <mention id="umr_0196.wb.eng_0015.98" variable="s98p" concept="person" />
        <mention id="umr_0196.wb.eng_0015.102" variable="s102a3" concept="and" />
        <mention id="umr_0196.wb.eng_0015.103" variable="s103t2" concept="they" />
        <mention id="umr_0196.wb.eng_0015.104" variable="s104t" concept="they" />
        <mention id="umr_0196.wb.eng_0015.105" variable="s105t2" concept="they" />
        <mention id="umr_0196.wb.eng_0015.106" variable="s106a5" concept="and" />
        <mention id="umr_0196.wb.eng_0015.107" variable="s107t" concept="they" />
        <mention id="umr_0196.wb.eng_0015.108" variable="s108t2" concept="they" />
        <mention id="umr_0196.wb.eng_0015.109" variable="s109t" concept="they" />
        <mention id="umr_0196.wb.eng_0015.149" variable="s149a5" concept="and" />
        <mention id="umr_0196.wb.eng_0015.150" variable="s150a2" concept="and" />
        <mention id="umr_0196.wb.eng_0015.151" variable="s151t" concept="they" />
        <mention id="umr_0196.wb.eng_0015.153" variable="s153a3" concept="and" />
        <mention id="umr_0196.wb.eng_0015.171" variable="s171a2" concept="and" />
        <mention id="umr_0196.wb.eng_0015.179" variable="s179a3" concept="and" />
        <mention id="umr_0196.wb.eng_0015.180" variable="s180t" concept="they" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="umr_0196.wb.eng_0015.14" variable="s14t" concept="throw-01" />
        <implicitrole id="umr_0196.wb.eng_0015.15" parentvariable="s15h" parentconcept="have-manner-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="umr_0196.wb.eng_0015.14" variable="s14t2" concept="tank" />
        <implicitrole id="umr_0196.wb.eng_0015.14" parentvariable="s14t" parentconcept="throw-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="umr_0196.wb.eng_0015.19" variable="s19f" concept="family" />
        <mention id="umr_0196.wb.eng_0015.38" variable="s38f" concept="family" />
        <mention id="umr_0196.wb.eng_0015.43" variable="s43f2" concept="family" />
        <mention id="umr_0196.wb.eng_0015.53" variable="s53f" concept="family" />
        <mention id="umr_0196.wb.eng_0015.68" variable="s68f2" concept="family" />
        <mention id="umr_0196.wb.eng_0015.96" variable="s96f2" concept="family" />
        <mention id="umr_0196.wb.eng_0015.97" variable="s97t" concept="they" />
        <mention id="umr_0196.wb.eng_0015.117" variable="s117f" concept="family" />
        <mention id="umr_0196.wb.eng_0015.198" variable="s198f" concept="family" />
        <mention id="umr_0196.wb.eng_0015.210" variable="s210w" concept="we" />
        <mention id="umr_0196.wb.eng_0015.211" variable="s211w" concept="we" />
        <mention id="umr_0196.wb.eng_0015.216" variable="s216t" concept="they" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="umr_0196.wb.eng_0015.19" variable="s19p2" concept="person" />
        <mention id="umr_0196.wb.eng_0015.89" variable="s89r2" concept="refugee" />
        <implicitrole id="umr_0196.wb.eng_0015.89" parentvariable="s89p2" parentconcept="provide-01" argument="ARG2" />
        <mention id="umr_0196.wb.eng_0015.93" variable="s93p2" concept="person" />
        <mention id="umr_0196.wb.eng_0015.94" variable="s94t" concept="they" />
        <mention id="umr_0196.wb.eng_0015.106" variable="s106r" concept="refugee" />
        <mention id="umr_0196.wb.eng_0015.170" variable="s170r" concept="refugee" />
        <mention id="umr_0196.wb.eng_0015.184" variable="s184p6" concept="person" />
        <implicitrole id="umr_0196.wb.eng_0015.217" parentvariable="s217h" parentconcept="help-01" argument="ARG2" />
        <mention id="umr_0196.wb.eng_0015.218" variable="s218r" concept="refugee" />
        <mention id="umr_0196.wb.eng_0015.220" variable="s220r3" concept="refugee" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="umr_0196.wb.eng_0015.20" variable="s20p3" concept="person" />
        <mention id="umr_0196.wb.eng_0015.44" variable="s44p2" concept="person" />
        <mention id="umr_0196.wb.eng_0015.50" variable="s50p3" concept="person" />
        <mention id="umr_0196.wb.eng_0015.59" variable="s59p3" concept="person" />
        <mention id="umr_0196.wb.eng_0015.70" variable="s70p3" concept="person" />
        <mention id="umr_0196.wb.eng_0015.85" variable="s85p" concept="person" />
        <mention id="umr_0196.wb.eng_0015.127" variable="s127p2" concept="person" />
        <mention id="umr_0196.wb.eng_0015.132" variable="s132p2" concept="person" />
        <mention id="umr_0196.wb.eng_0015.177" variable="s177p2" concept="person" />
        <mention id="umr_0196.wb.eng_0015.199" variable="s199p" concept="person" />
        <mention id="umr_0196.wb.eng_0015.202" variable="s202p3" concept="person" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="umr_0196.wb.eng_0015.21" variable="s21b2" concept="body" />
        <mention id="umr_0196.wb.eng_0015.141" variable="s141b2" concept="body" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="umr_0196.wb.eng_0015.22" variable="s22p" concept="person" />
        <mention id="umr_0196.wb.eng_0015.71" variable="s71p4" concept="person" />
        <mention id="umr_0196.wb.eng_0015.109" variable="s109b" concept="baby" />
        <implicitrole id="umr_0196.wb.eng_0015.110" parentvariable="s110s" parentconcept="surgery-01" argument="ARG1" />
        <mention id="umr_0196.wb.eng_0015.113" variable="s113p4" concept="person" />
        <mention id="umr_0196.wb.eng_0015.131" variable="s131p" concept="person" />
        <mention id="umr_0196.wb.eng_0015.204" variable="s204b" concept="baby" />
        <mention id="umr_0196.wb.eng_0015.205" variable="s205s" concept="she" />
        <mention id="umr_0196.wb.eng_0015.206" variable="s206s" concept="she" />
        <mention id="umr_0196.wb.eng_0015.212" variable="s212g" concept="girl" />
        <mention id="umr_0196.wb.eng_0015.213" variable="s213p" concept="person" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="umr_0196.wb.eng_0015.23" variable="s23a" concept="academic-organization" />
        <mention id="umr_0196.wb.eng_0015.33" variable="s33u" concept="academic-organization" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="umr_0196.wb.eng_0015.26" variable="s26c" concept="country" />
        <implicitrole id="umr_0196.wb.eng_0015.26" parentvariable="s26d" parentconcept="deport-01" argument="ARG2" />
        <mention id="umr_0196.wb.eng_0015.95" variable="s95c4" concept="country" />
        <mention id="umr_0196.wb.eng_0015.114" variable="s114c4" concept="country" />
        <mention id="umr_0196.wb.eng_0015.114" variable="s114c3" concept="country" />
        <mention id="umr_0196.wb.eng_0015.115" variable="s115c3" concept="country" />
        <implicitrole id="umr_0196.wb.eng_0015.115" parentvariable="s115e2" parentconcept="enter-01" argument="ARG1" />
        <mention id="umr_0196.wb.eng_0015.145" variable="s145c2" concept="country" />
        <mention id="umr_0196.wb.eng_0015.151" variable="s151c7" concept="country" />
        <mention id="umr_0196.wb.eng_0015.161" variable="s161c4" concept="country" />
        <mention id="umr_0196.wb.eng_0015.163" variable="s163c5" concept="country" />
        <mention id="umr_0196.wb.eng_0015.163" variable="s163c7" concept="country" />
        <mention id="umr_0196.wb.eng_0015.164" variable="s164c3" concept="country" />
        <mention id="umr_0196.wb.eng_0015.186" variable="s186c3" concept="country" />
        <mention id="umr_0196.wb.eng_0015.191" variable="s191c5" concept="country" />
        <implicitrole id="umr_0196.wb.eng_0015.193" parentvariable="s193d2" parentconcept="deport-01" argument="ARG2" />
        <mention id="umr_0196.wb.eng_0015.195" variable="s195c2" concept="country" />
        <mention id="umr_0196.wb.eng_0015.198" variable="s198c3" concept="country" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="umr_0196.wb.eng_0015.26" variable="s26t2" concept="thing" />
        <mention id="umr_0196.wb.eng_0015.108" variable="s108t" concept="thing" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="umr_0196.wb.eng_0015.27" variable="s27s" concept="smoke-02" />
        <mention id="umr_0196.wb.eng_0015.28" variable="s28s2" concept="smoke-02" />
        <implicitrole id="umr_0196.wb.eng_0015.28" parentvariable="s28c" parentconcept="complain-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="umr_0196.wb.eng_0015.28" variable="s28w" concept="work-01" />
        <mention id="umr_0196.wb.eng_0015.29" variable="s29i" concept="it" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="umr_0196.wb.eng_0015.30" variable="s30t3" concept="thing" />
        <mention id="umr_0196.wb.eng_0015.31" variable="s31i" concept="it" />
        <mention id="umr_0196.wb.eng_0015.32" variable="s32s2" concept="story" />
        <mention id="umr_0196.wb.eng_0015.54" variable="s54s" concept="story" />
        <mention id="umr_0196.wb.eng_0015.149" variable="s149o2" concept="ordeal" />
        <mention id="umr_0196.wb.eng_0015.171" variable="s171o" concept="ordeal" />
        <mention id="umr_0196.wb.eng_0015.172" variable="s172s" concept="story" />
        <mention id="umr_0196.wb.eng_0015.176" variable="s176t" concept="this" />
        <implicitrole id="umr_0196.wb.eng_0015.181" parentvariable="s181s2" parentconcept="same-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="umr_0196.wb.eng_0015.31" variable="s31d4" concept="date-entity" />
        <mention id="umr_0196.wb.eng_0015.168" variable="s168d2" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="umr_0196.wb.eng_0015.32" variable="s32p4" concept="person" />
        <mention id="umr_0196.wb.eng_0015.43" variable="s43p2" concept="person" />
        <mention id="umr_0196.wb.eng_0015.100" variable="s100p5" concept="person" />
        <mention id="umr_0196.wb.eng_0015.159" variable="s159p3" concept="person" />
        <mention id="umr_0196.wb.eng_0015.184" variable="s184p7" concept="person" />
        <mention id="umr_0196.wb.eng_0015.185" variable="s185p3" concept="person" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="umr_0196.wb.eng_0015.32" variable="s32p2" concept="political-organization" />
        <mention id="umr_0196.wb.eng_0015.33" variable="s33p5" concept="political-organization" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="umr_0196.wb.eng_0015.33" variable="s33d" concept="dean" />
        <mention id="umr_0196.wb.eng_0015.35" variable="s35d" concept="dean" />
        <implicitrole id="umr_0196.wb.eng_0015.37" parentvariable="s37b2" parentconcept="brawl-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="umr_0196.wb.eng_0015.33" variable="s33f2" concept="force-01" />
        <mention id="umr_0196.wb.eng_0015.38" variable="s38l" concept="lose-02" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="umr_0196.wb.eng_0015.34" variable="s34j" concept="job" />
        <mention id="umr_0196.wb.eng_0015.38" variable="s38j" concept="job" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="umr_0196.wb.eng_0015.37" variable="s37s" concept="soldier" />
        <implicitrole id="umr_0196.wb.eng_0015.38" parentvariable="s38e2" parentconcept="explain-01" argument="ARG2" />
        <mention id="umr_0196.wb.eng_0015.41" variable="s41s" concept="soldier" />
        <implicitrole id="umr_0196.wb.eng_0015.42" parentvariable="s42i" parentconcept="impress-01" argument="ARG0" />
        <mention id="umr_0196.wb.eng_0015.43" variable="s43t" concept="they" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="umr_0196.wb.eng_0015.38" variable="s38a3" concept="and" />
        <mention id="umr_0196.wb.eng_0015.40" variable="s40p2" concept="person" />
        <mention id="umr_0196.wb.eng_0015.52" variable="s52p" concept="person" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="umr_0196.wb.eng_0015.39" variable="s39p2" concept="possible-01" />
        <implicitrole id="umr_0196.wb.eng_0015.40" parentvariable="s40c3" parentconcept="cause-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="umr_0196.wb.eng_0015.40" variable="s40p3" concept="person" />
        <mention id="umr_0196.wb.eng_0015.68" variable="s68p" concept="person" />
        <mention id="umr_0196.wb.eng_0015.112" variable="s112p" concept="person" />
        <mention id="umr_0196.wb.eng_0015.113" variable="s113p2" concept="person" />
        <mention id="umr_0196.wb.eng_0015.128" variable="s128p2" concept="person" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="umr_0196.wb.eng_0015.40" variable="s40h2" concept="home" />
        <mention id="umr_0196.wb.eng_0015.68" variable="s68h" concept="house" />
        <mention id="umr_0196.wb.eng_0015.69" variable="s69t3" concept="there" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="umr_0196.wb.eng_0015.43" variable="s43f" concept="facility" />
        <mention id="umr_0196.wb.eng_0015.57" variable="s57f2" concept="facility" />
        <mention id="umr_0196.wb.eng_0015.68" variable="s68f5" concept="facility" />
        <mention id="umr_0196.wb.eng_0015.127" variable="s127f2" concept="facility" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="umr_0196.wb.eng_0015.43" variable="s43a" concept="apartment" />
        <mention id="umr_0196.wb.eng_0015.49" variable="s49h2" concept="home" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="umr_0196.wb.eng_0015.45" variable="s45m2" concept="armed-organization" />
        <mention id="umr_0196.wb.eng_0015.199" variable="s199m2" concept="armed-organization" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="umr_0196.wb.eng_0015.53" variable="s53p3" concept="person" />
        <mention id="umr_0196.wb.eng_0015.54" variable="s54p4" concept="person" />
        <implicitrole id="umr_0196.wb.eng_0015.54" parentvariable="s54e" parentconcept="email-01" argument="ARG0" />
        <implicitrole id="umr_0196.wb.eng_0015.54" parentvariable="s54c2" parentconcept="call-01" argument="ARG0" />
        <mention id="umr_0196.wb.eng_0015.63" variable="s63p2" concept="person" />
        <mention id="umr_0196.wb.eng_0015.96" variable="s96p2" concept="person" />
        <mention id="umr_0196.wb.eng_0015.97" variable="s97h" concept="he" />
        <mention id="umr_0196.wb.eng_0015.98" variable="s98p2" concept="person" />
        <implicitrole id="umr_0196.wb.eng_0015.98" parentvariable="s98e" parentconcept="email-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="umr_0196.wb.eng_0015.56" variable="s56t3" concept="threaten-01" />
        <mention id="umr_0196.wb.eng_0015.57" variable="s57i2" concept="it" />
        <mention id="umr_0196.wb.eng_0015.58" variable="s58n" concept="note" />
      </identchain>
      <identchain relationid="rel-41">
        <implicitrole id="umr_0196.wb.eng_0015.56" parentvariable="s56t3" parentconcept="threaten-01" argument="ARG0" />
        <implicitrole id="umr_0196.wb.eng_0015.59" parentvariable="s59s" parentconcept="say-01" argument="ARG0" />
        <mention id="umr_0196.wb.eng_0015.61" variable="s61a" concept="armed-organization" />
      </identchain>
      <identchain relationid="rel-42">
        <mention id="umr_0196.wb.eng_0015.57" variable="s57c" concept="car" />
        <mention id="umr_0196.wb.eng_0015.66" variable="s66c" concept="car" />
      </identchain>
      <identchain relationid="rel-43">
        <mention id="umr_0196.wb.eng_0015.59" variable="s59w" concept="work-01" />
        <mention id="umr_0196.wb.eng_0015.70" variable="s70w" concept="work-01" />
      </identchain>
      <identchain relationid="rel-44">
        <mention id="umr_0196.wb.eng_0015.63" variable="s63p" concept="person" />
        <mention id="umr_0196.wb.eng_0015.64" variable="s64p" concept="person" />
      </identchain>
      <identchain relationid="rel-45">
        <mention id="umr_0196.wb.eng_0015.72" variable="s72c" concept="car" />
        <mention id="umr_0196.wb.eng_0015.73" variable="s73i" concept="it" />
      </identchain>
      <identchain relationid="rel-46">
        <mention id="umr_0196.wb.eng_0015.73" variable="s73m" concept="man" />
        <mention id="umr_0196.wb.eng_0015.76" variable="s76p" concept="person" />
      </identchain>
      <identchain relationid="rel-47">
        <mention id="umr_0196.wb.eng_0015.77" variable="s77c2" concept="city" />
        <mention id="umr_0196.wb.eng_0015.79" variable="s79c2" concept="city" />
        <mention id="umr_0196.wb.eng_0015.82" variable="s82c2" concept="city" />
        <mention id="umr_0196.wb.eng_0015.83" variable="s83i" concept="it" />
        <mention id="umr_0196.wb.eng_0015.96" variable="s96c2" concept="city" />
        <mention id="umr_0196.wb.eng_0015.105" variable="s105c3" concept="city" />
        <mention id="umr_0196.wb.eng_0015.117" variable="s117c2" concept="city" />
        <mention id="umr_0196.wb.eng_0015.131" variable="s131c2" concept="city" />
        <mention id="umr_0196.wb.eng_0015.149" variable="s149c2" concept="city" />
        <mention id="umr_0196.wb.eng_0015.163" variable="s163c4" concept="city" />
        <mention id="umr_0196.wb.eng_0015.175" variable="s175c2" concept="city" />
        <mention id="umr_0196.wb.eng_0015.184" variable="s184c3" concept="city" />
        <mention id="umr_0196.wb.eng_0015.188" variable="s188c2" concept="city" />
        <mention id="umr_0196.wb.eng_0015.189" variable="s189c2" concept="city" />
        <mention id="umr_0196.wb.eng_0015.220" variable="s220c2" concept="city" />
      </identchain>
      <identchain relationid="rel-48">
        <mention id="umr_0196.wb.eng_0015.79" variable="s79e" concept="embassy" />
        <mention id="umr_0196.wb.eng_0015.80" variable="s80i" concept="it" />
        <mention id="umr_0196.wb.eng_0015.96" variable="s96e2" concept="embassy" />
        <mention id="umr_0196.wb.eng_0015.98" variable="s98e2" concept="embassy" />
        <implicitrole id="umr_0196.wb.eng_0015.102" parentvariable="s102a4" parentconcept="apply-01" argument="ARG2" />
        <implicitrole id="umr_0196.wb.eng_0015.103" parentvariable="s103n" parentconcept="notify-01" argument="ARG0" />
        <mention id="umr_0196.wb.eng_0015.149" variable="s149e" concept="embassy" />
        <mention id="umr_0196.wb.eng_0015.150" variable="s150t" concept="there" />
        <mention id="umr_0196.wb.eng_0015.152" variable="s152e3" concept="embassy" />
        <mention id="umr_0196.wb.eng_0015.154" variable="s154c" concept="compound" />
        <mention id="umr_0196.wb.eng_0015.171" variable="s171e" concept="embassy" />
        <mention id="umr_0196.wb.eng_0015.178" variable="s178e" concept="embassy" />
        <mention id="umr_0196.wb.eng_0015.184" variable="s184e" concept="embassy" />
      </identchain>
      <identchain relationid="rel-49">
        <mention id="umr_0196.wb.eng_0015.86" variable="s86w" concept="war" />
        <mention id="umr_0196.wb.eng_0015.159" variable="s159w" concept="war" />
      </identchain>
      <identchain relationid="rel-50">
        <mention id="umr_0196.wb.eng_0015.86" variable="s86i4" concept="international-organization" />
        <mention id="umr_0196.wb.eng_0015.104" variable="s104i" concept="international-organization" />
        <implicitrole id="umr_0196.wb.eng_0015.104" parentvariable="s104a" parentconcept="apply-01" argument="ARG2" />
        <mention id="umr_0196.wb.eng_0015.105" variable="s105a2" concept="agency" />
        <mention id="umr_0196.wb.eng_0015.162" variable="s162i" concept="international-organization" />
        <mention id="umr_0196.wb.eng_0015.163" variable="s163i3" concept="international-organization" />
        <mention id="umr_0196.wb.eng_0015.165" variable="s165i3" concept="international-organization" />
        <implicitrole id="umr_0196.wb.eng_0015.165" parentvariable="s165g" parentconcept="grant-01" argument="ARG0" />
        <implicitrole id="umr_0196.wb.eng_0015.166" parentvariable="s166i" parentconcept="interview-01" argument="ARG0" />
        <mention id="umr_0196.wb.eng_0015.167" variable="s167a" concept="agency" />
        <implicitrole id="umr_0196.wb.eng_0015.167" parentvariable="s167a4" parentconcept="aid-01" argument="ARG0" />
        <mention id="umr_0196.wb.eng_0015.168" variable="s168i" concept="international-organization" />
        <implicitrole id="umr_0196.wb.eng_0015.169" parentvariable="s169d" parentconcept="donate-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-51">
        <mention id="umr_0196.wb.eng_0015.86" variable="s86p4" concept="person" />
        <mention id="umr_0196.wb.eng_0015.87" variable="s87t" concept="that" />
      </identchain>
      <identchain relationid="rel-52">
        <mention id="umr_0196.wb.eng_0015.86" variable="s86l" concept="leave-11" />
        <mention id="umr_0196.wb.eng_0015.88" variable="s88t" concept="this" />
      </identchain>
      <identchain relationid="rel-53">
        <mention id="umr_0196.wb.eng_0015.88" variable="s88w" concept="world" />
        <mention id="umr_0196.wb.eng_0015.157" variable="s157w" concept="world" />
        <mention id="umr_0196.wb.eng_0015.164" variable="s164w" concept="world" />
      </identchain>
      <identchain relationid="rel-54">
        <mention id="umr_0196.wb.eng_0015.89" variable="s89p3" concept="person" />
        <mention id="umr_0196.wb.eng_0015.92" variable="s92p3" concept="person" />
        <mention id="umr_0196.wb.eng_0015.100" variable="s100p" concept="person" />
      </identchain>
      <identchain relationid="rel-55">
        <mention id="umr_0196.wb.eng_0015.89" variable="s89g2" concept="government-organization" />
        <mention id="umr_0196.wb.eng_0015.92" variable="s92g" concept="government-organization" />
        <mention id="umr_0196.wb.eng_0015.93" variable="s93g" concept="government-organization" />
        <mention id="umr_0196.wb.eng_0015.94" variable="s94i" concept="it" />
        <mention id="umr_0196.wb.eng_0015.100" variable="s100g" concept="government-organization" />
        <mention id="umr_0196.wb.eng_0015.183" variable="s183g" concept="government-organization" />
      </identchain>
      <identchain relationid="rel-56">
        <mention id="umr_0196.wb.eng_0015.90" variable="s90p2" concept="person" />
        <mention id="umr_0196.wb.eng_0015.92" variable="s92p2" concept="person" />
      </identchain>
      <identchain relationid="rel-57">
        <mention id="umr_0196.wb.eng_0015.90" variable="s90o2" concept="organization" />
        <mention id="umr_0196.wb.eng_0015.196" variable="s196o2" concept="organization" />
      </identchain>
      <identchain relationid="rel-58">
        <mention id="umr_0196.wb.eng_0015.98" variable="s98e" concept="email-01" />
        <mention id="umr_0196.wb.eng_0015.101" variable="s101e" concept="email-01" />
      </identchain>
      <identchain relationid="rel-59">
        <mention id="umr_0196.wb.eng_0015.99" variable="s99i" concept="incident" />
        <mention id="umr_0196.wb.eng_0015.163" variable="s163i2" concept="incident" />
      </identchain>
      <identchain relationid="rel-60">
        <mention id="umr_0196.wb.eng_0015.99" variable="s99w" concept="world-region" />
        <mention id="umr_0196.wb.eng_0015.160" variable="s160w" concept="world-region" />
      </identchain>
      <identchain relationid="rel-61">
        <mention id="umr_0196.wb.eng_0015.100" variable="s100d2" concept="date-entity" />
        <mention id="umr_0196.wb.eng_0015.186" variable="s186d2" concept="date-entity" />
        <implicitrole id="umr_0196.wb.eng_0015.187" parentvariable="s187h" parentconcept="have-degree-91" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-62">
        <mention id="umr_0196.wb.eng_0015.101" variable="s101v" concept="visa" />
        <implicitrole id="umr_0196.wb.eng_0015.102" parentvariable="s102a4" parentconcept="apply-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-63">
        <mention id="umr_0196.wb.eng_0015.105" variable="s105o" concept="office" />
        <mention id="umr_0196.wb.eng_0015.165" variable="s165o" concept="office" />
      </identchain>
      <identchain relationid="rel-64">
        <mention id="umr_0196.wb.eng_0015.106" variable="s106c4" concept="country" />
        <mention id="umr_0196.wb.eng_0015.111" variable="s111c3" concept="country" />
        <implicitrole id="umr_0196.wb.eng_0015.111" parentvariable="s111r" parentconcept="reject-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-65">
        <mention id="umr_0196.wb.eng_0015.106" variable="s106v" concept="visa" />
        <implicitrole id="umr_0196.wb.eng_0015.107" parentvariable="s107w" parentconcept="wait-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-66">
        <mention id="umr_0196.wb.eng_0015.111" variable="s111e" concept="early" />
        <implicitrole id="umr_0196.wb.eng_0015.112" parentvariable="s112s" parentconcept="same-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-67">
        <mention id="umr_0196.wb.eng_0015.112" variable="s112d" concept="die-01" />
        <implicitrole id="umr_0196.wb.eng_0015.113" parentvariable="s113c" parentconcept="cause-01" argument="ARG0" />
        <mention id="umr_0196.wb.eng_0015.128" variable="s128p" concept="pass-away-16" />
      </identchain>
      <identchain relationid="rel-68">
        <mention id="umr_0196.wb.eng_0015.113" variable="s113m3" concept="medicine" />
        <mention id="umr_0196.wb.eng_0015.117" variable="s117m2" concept="medicine" />
      </identchain>
      <identchain relationid="rel-69">
        <mention id="umr_0196.wb.eng_0015.114" variable="s114t3" concept="thing" />
        <mention id="umr_0196.wb.eng_0015.116" variable="s116b" concept="border-01" />
        <mention id="umr_0196.wb.eng_0015.145" variable="s145t2" concept="thing" />
      </identchain>
      <identchain relationid="rel-70">
        <mention id="umr_0196.wb.eng_0015.119" variable="s119c4" concept="car-make" />
        <mention id="umr_0196.wb.eng_0015.120" variable="s120c" concept="car" />
        <mention id="umr_0196.wb.eng_0015.134" variable="s134c" concept="car-make" />
        <mention id="umr_0196.wb.eng_0015.137" variable="s137c2" concept="car" />
        <mention id="umr_0196.wb.eng_0015.140" variable="s140c3" concept="car-make" />
        <mention id="umr_0196.wb.eng_0015.140" variable="s140t" concept="thing" />
      </identchain>
      <identchain relationid="rel-71">
        <mention id="umr_0196.wb.eng_0015.121" variable="s121m" concept="man" />
        <mention id="umr_0196.wb.eng_0015.123" variable="s123m" concept="man" />
        <mention id="umr_0196.wb.eng_0015.124" variable="s124t" concept="they" />
        <mention id="umr_0196.wb.eng_0015.126" variable="s126p" concept="person" />
        <implicitrole id="umr_0196.wb.eng_0015.132" parentvariable="s132t" parentconcept="tell-01" argument="ARG0" />
        <mention id="umr_0196.wb.eng_0015.133" variable="s133m" concept="man" />
        <mention id="umr_0196.wb.eng_0015.134" variable="s134t" concept="they" />
        <mention id="umr_0196.wb.eng_0015.136" variable="s136m" concept="man" />
        <mention id="umr_0196.wb.eng_0015.143" variable="s143p" concept="person" />
        <mention id="umr_0196.wb.eng_0015.144" variable="s144p2" concept="person" />
      </identchain>
      <identchain relationid="rel-72">
        <mention id="umr_0196.wb.eng_0015.126" variable="s126c" concept="capture-01" />
        <mention id="umr_0196.wb.eng_0015.143" variable="s143c" concept="capture-01" />
        <mention id="umr_0196.wb.eng_0015.144" variable="s144k" concept="kidnap-01" />
        <mention id="umr_0196.wb.eng_0015.147" variable="s147k" concept="kidnap-01" />
        <mention id="umr_0196.wb.eng_0015.148" variable="s148e" concept="event" />
        <mention id="umr_0196.wb.eng_0015.207" variable="s207k" concept="kidnap-01" />
      </identchain>
      <identchain relationid="rel-73">
        <mention id="umr_0196.wb.eng_0015.127" variable="s127m" concept="man" />
        <mention id="umr_0196.wb.eng_0015.128" variable="s128m" concept="man" />
      </identchain>
      <identchain relationid="rel-74">
        <mention id="umr_0196.wb.eng_0015.132" variable="s132s2" concept="spy-01" />
        <implicitrole id="umr_0196.wb.eng_0015.132" parentvariable="s132r" parentconcept="refuse-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-75">
        <mention id="umr_0196.wb.eng_0015.139" variable="s139h2" concept="hospital" />
        <implicitrole id="umr_0196.wb.eng_0015.142" parentvariable="s142l" parentconcept="leave-11" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-76">
        <mention id="umr_0196.wb.eng_0015.144" variable="s144w" concept="wound" />
        <mention id="umr_0196.wb.eng_0015.208" variable="s208w" concept="wound" />
      </identchain>
      <identchain relationid="rel-77">
        <mention id="umr_0196.wb.eng_0015.151" variable="s151f" concept="flesh" />
        <mention id="umr_0196.wb.eng_0015.207" variable="s207f" concept="flesh" />
      </identchain>
      <identchain relationid="rel-78">
        <mention id="umr_0196.wb.eng_0015.153" variable="s153w2" concept="we" />
        <mention id="umr_0196.wb.eng_0015.154" variable="s154w" concept="we" />
        <mention id="umr_0196.wb.eng_0015.155" variable="s155w" concept="we" />
        <mention id="umr_0196.wb.eng_0015.156" variable="s156w2" concept="we" />
      </identchain>
      <identchain relationid="rel-79">
        <mention id="umr_0196.wb.eng_0015.158" variable="s158d2" concept="date-entity" />
        <mention id="umr_0196.wb.eng_0015.167" variable="s167d5" concept="date-entity" />
        <mention id="umr_0196.wb.eng_0015.185" variable="s185d2" concept="date-entity" />
        <mention id="umr_0196.wb.eng_0015.187" variable="s187d2" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-80">
        <mention id="umr_0196.wb.eng_0015.160" variable="s160g2" concept="government-organization" />
        <mention id="umr_0196.wb.eng_0015.179" variable="s179g2" concept="government-organization" />
        <mention id="umr_0196.wb.eng_0015.182" variable="s182g2" concept="government-organization" />
        <mention id="umr_0196.wb.eng_0015.185" variable="s185g3" concept="government-organization" />
      </identchain>
      <identchain relationid="rel-81">
        <mention id="umr_0196.wb.eng_0015.160" variable="s160c5" concept="country" />
        <mention id="umr_0196.wb.eng_0015.179" variable="s179c6" concept="country" />
      </identchain>
      <identchain relationid="rel-82">
        <mention id="umr_0196.wb.eng_0015.160" variable="s160p" concept="person" />
        <mention id="umr_0196.wb.eng_0015.161" variable="s161p" concept="person" />
      </identchain>
      <identchain relationid="rel-83">
        <mention id="umr_0196.wb.eng_0015.167" variable="s167b" concept="budget-01" />
        <mention id="umr_0196.wb.eng_0015.169" variable="s169b" concept="budget-01" />
      </identchain>
      <identchain relationid="rel-84">
        <mention id="umr_0196.wb.eng_0015.170" variable="s170i" concept="international-organization" />
        <mention id="umr_0196.wb.eng_0015.220" variable="s220g2" concept="group" />
        <mention id="umr_0196.wb.eng_0015.220" variable="s220r4" concept="religious-organization" />
        <mention id="umr_0196.wb.eng_0015.224" variable="s224i" concept="international-organization" />
        <mention id="umr_0196.wb.eng_0015.225" variable="s225w2" concept="we" />
      </identchain>
      <identchain relationid="rel-85">
        <mention id="umr_0196.wb.eng_0015.170" variable="s170r3" concept="religious-group" />
        <mention id="umr_0196.wb.eng_0015.220" variable="s220r" concept="religious-group" />
      </identchain>
      <identchain relationid="rel-86">
        <mention id="umr_0196.wb.eng_0015.170" variable="s170t3" concept="thing" />
        <mention id="umr_0196.wb.eng_0015.217" variable="s217t" concept="thing" />
      </identchain>
      <identchain relationid="rel-87">
        <mention id="umr_0196.wb.eng_0015.172" variable="s172c" concept="consul" />
        <implicitrole id="umr_0196.wb.eng_0015.173" parentvariable="s173h" parentconcept="hear-01" argument="ARG2" />
        <mention id="umr_0196.wb.eng_0015.174" variable="s174c2" concept="consul" />
        <mention id="umr_0196.wb.eng_0015.176" variable="s176c" concept="consul" />
        <mention id="umr_0196.wb.eng_0015.179" variable="s179s" concept="she" />
        <mention id="umr_0196.wb.eng_0015.180" variable="s180s" concept="she" />
        <mention id="umr_0196.wb.eng_0015.182" variable="s182s2" concept="she" />
      </identchain>
      <identchain relationid="rel-88">
        <mention id="umr_0196.wb.eng_0015.176" variable="s176w" concept="we" />
        <mention id="umr_0196.wb.eng_0015.177" variable="s177w" concept="we" />
      </identchain>
      <identchain relationid="rel-89">
        <mention id="umr_0196.wb.eng_0015.177" variable="s177p" concept="person" />
        <mention id="umr_0196.wb.eng_0015.178" variable="s178t" concept="they" />
      </identchain>
      <identchain relationid="rel-90">
        <mention id="umr_0196.wb.eng_0015.185" variable="s185r" concept="report-01" />
        <mention id="umr_0196.wb.eng_0015.186" variable="s186r" concept="report-01" />
      </identchain>
      <identchain relationid="rel-91">
        <mention id="umr_0196.wb.eng_0015.188" variable="s188p2" concept="person" />
        <mention id="umr_0196.wb.eng_0015.189" variable="s189c" concept="crowd" />
      </identchain>
      <identchain relationid="rel-92">
        <mention id="umr_0196.wb.eng_0015.191" variable="s191c3" concept="child" />
        <mention id="umr_0196.wb.eng_0015.192" variable="s192t" concept="they" />
      </identchain>
      <identchain relationid="rel-93">
        <mention id="umr_0196.wb.eng_0015.196" variable="s196c" concept="call-03" />
        <implicitrole id="umr_0196.wb.eng_0015.197" parentvariable="s197r" parentconcept="respond-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-94">
        <mention id="umr_0196.wb.eng_0015.198" variable="s198p" concept="person" />
        <mention id="umr_0196.wb.eng_0015.202" variable="s202p" concept="person" />
      </identchain>
      <identchain relationid="rel-95">
        <mention id="umr_0196.wb.eng_0015.198" variable="s198a3" concept="apartment" />
        <mention id="umr_0196.wb.eng_0015.215" variable="s215a" concept="apartment" />
      </identchain>
      <identchain relationid="rel-96">
        <mention id="umr_0196.wb.eng_0015.199" variable="s199w2" concept="we" />
        <mention id="umr_0196.wb.eng_0015.204" variable="s204w" concept="we" />
      </identchain>
      <identchain relationid="rel-97">
        <mention id="umr_0196.wb.eng_0015.199" variable="s199c3" concept="channel" />
        <mention id="umr_0196.wb.eng_0015.200" variable="s200c" concept="channel" />
        <implicitrole id="umr_0196.wb.eng_0015.202" parentvariable="s202s" parentconcept="switch-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-98">
        <mention id="umr_0196.wb.eng_0015.200" variable="s200a3" concept="and" />
        <mention id="umr_0196.wb.eng_0015.201" variable="s201t" concept="they" />
      </identchain>
      <identchain relationid="rel-99">
        <mention id="umr_0196.wb.eng_0015.200" variable="s200s" concept="stream-03" />
        <mention id="umr_0196.wb.eng_0015.201" variable="s201t2" concept="this" />
      </identchain>
      <identchain relationid="rel-100">
        <mention id="umr_0196.wb.eng_0015.204" variable="s204s3" concept="swing" />
        <mention id="umr_0196.wb.eng_0015.206" variable="s206t" concept="this" />
      </identchain>
      <identchain relationid="rel-101">
        <mention id="umr_0196.wb.eng_0015.210" variable="s210t" concept="test-01" />
        <mention id="umr_0196.wb.eng_0015.211" variable="s211i" concept="it" />
      </identchain>
      <identchain relationid="rel-102">
        <mention id="umr_0196.wb.eng_0015.218" variable="s218o5" concept="organization" />
        <implicitrole id="umr_0196.wb.eng_0015.219" parentvariable="s219e2" parentconcept="exemplify-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-103">
        <mention id="umr_0196.wb.eng_0015.220" variable="s220p2" concept="person" />
        <mention id="umr_0196.wb.eng_0015.221" variable="s221t" concept="they" />
        <mention id="umr_0196.wb.eng_0015.222" variable="s222t" concept="they" />
        <mention id="umr_0196.wb.eng_0015.223" variable="s223c" concept="crew" />
      </identchain>
      <identchain relationid="rel-104">
        <mention id="umr_0196.wb.eng_0015.225" variable="s225p3" concept="project" />
        <mention id="umr_0196.wb.eng_0015.227" variable="s227p" concept="program" />
      </identchain>
      <identchain relationid="rel-105">
        <implicitrole id="umr_0196.wb.eng_0015.226" parentvariable="s226c" parentconcept="contribute-01" argument="ARG1" />
        <mention id="umr_0196.wb.eng_0015.227" variable="s227m" concept="money" />
      </identchain>
    </identity>
  </relations>
</document>
